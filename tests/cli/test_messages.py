"""Faults in messages, locales, skins and fonts, and a project's own TrueType font."""
import io
import unittest
from pathlib import Path

from PIL import Image

from tests.harness import START, ProjectTest

DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


class MessageTest(ProjectTest):
    def settings(self, **settings):
        self.write("project.json", {"start": START, **settings})

    def script(self, line):
        self.write("scripts/a.lua", f"foreground(function()\n{line}\nend)")

    def picture(self, name, size, color):
        file = io.BytesIO()
        Image.new("RGB", size, color).save(file, "PNG")
        self.write(f"pictures/{name}.png", file.getvalue())

    def screen(self):
        """The screen once the text is written, and what was reported."""
        result = self.play("60", "--screenshot", self.folder / "shot.png")
        with Image.open(self.folder / "shot.png") as image:
            return image.convert("RGB"), result.stderr


class Faults(MessageTest):
    def test_each_wrong_command_names_its_line_and_cause(self):
        self.picture("odd", (50, 48), "red")
        self.picture("one", (48, 48), "red")
        for line, cause in [
            ("message()", "string expected"),
            ("message('a {b')", "write {{"),
            ("message('{glod}')", "{glod} is neither"),
            ("message('{100000}')", "is neither"),
            ("message('{colour:2}')", "{colour:2} is unknown"),
            ("message('{color:20}')", "from 0 to 19"),
            ("message('{color:gren}')", 'did you mean "green"'),
            ("message('{speed:0}')", "from 1 to 1000"),
            ("message('{wait:99999999999999999999}')", "from 0 to 3600"),
            ("message('{a}', { values = { a = {} } })", "a: string expected, got table"),
            ("message('a', { values = 1 })", "values: table expected"),
            ("message('a', { postion = 'top' })", 'did you mean "position"'),
            ("message('a', { speed = 0/0 })", "speed"),
            ("message('a', { face = 'none' })", "pictures/none.png: no such file"),
            ("message('a', { face = 'odd' })", "is 50 by 48 pixels"),
            ("message('a', { face = 'one', face_index = 2 })", "face_index: 2 is not from 1 to 1"),
            ("message(('a'):rep(100001))", "limit of 100000 characters"),
            ("choice({})", "1 to 10000 choices"),
            ("choice({ 'a', 2 })", "a choice: string expected"),
            ("choice({ 'a' }, { default = 2 })", "default: 2 is not from 1 to 1"),
            ("choice({ 'a' }, { cancel = 2 })", "cancel: 2 is not from 1 to 1"),
            ("input_number(10)", "not from 1 to 9"),
            ("input_number(2, { default = 100 })", "not from 0 to 99"),
            ("input_name({ letters = 'a{' })", "without braces"),
            ("window_skin('one')", "must be 160 by 80"),
            ("language.set('xx')", "use one of en"),
        ]:
            with self.subTest(line):
                self.script(line)
                self.assert_fault("scripts/a.lua:2:", cause)

    def test_a_message_cannot_be_shown_while_scripts_load(self):
        self.write("scripts/a.lua", "message('a')")
        self.assert_fault("scripts/a.lua:1:", "cannot wait here")

    def test_a_faulty_locale_is_named(self):
        for content, cause in [
            ('{"a": "b",\n"c"}', ":2"),
            ('["a"]', "object"),
            ('{"Tea": 1}', "Tea"),
            ('{"Tea": "{color:x}"}', "{color:x}"),
            ('{"Tea": "a", "Tea": "b"}', "translated twice"),
        ]:
            with self.subTest(content):
                self.write("locales/fr.json", content)
                self.assert_fault("locales/fr.json", cause)

    def test_faulty_settings_are_named(self):
        self.write("bad.ttf", "not a font")
        self.write("empty.ttf", "")
        for settings, cause in [
            ({"font": "none.ttf"}, "none.ttf: no such file"),
            ({"font": "bad.ttf"}, "bad.ttf: not a TrueType"),
            ({"font": "empty.ttf"}, "empty.ttf: not a TrueType"),
            ({"font": {"file": "bad.ttf", "size": 500}}, "font.size"),
            ({"window_skin": "none"}, "pictures/none.png: no such file"),
            ({"window_skin": 3}, "window_skin"),
            ({"language": 3}, "language"),
        ]:
            with self.subTest(settings):
                self.settings(**settings)
                self.assert_fault(cause)


class Settings(MessageTest):
    def test_the_default_language_has_stock_texts_that_a_project_can_replace(self):
        self.settings(language="fr-CA")
        self.write("locales/fr-CA.json", '\ufeff{"Yes": "Ouais"}\r\n')
        self.script("print(tr('Yes'), tr('No'), table.concat(language.list()))")
        self.assertEqual(self.play("1").stdout.split(), ["Ouais", "Non", "fr-CA"])

    def test_the_project_skin_fits_a_small_screen(self):
        self.picture("skin", (160, 80), "red")
        self.settings(window_skin="skin", screen={"width": 160, "height": 144})
        self.script("message('', { position = 'bottom' })")
        image, _ = self.screen()
        self.assertEqual(image.crop((0, 80, 160, 144)).getcolors(), [(160 * 64, (255, 0, 0))])
        self.assertNotEqual(image.getpixel((80, 79)), (255, 0, 0))

    def test_malformed_text_shows_placeholders(self):
        self.script(r"message('a\xff\xe5\x89')")
        broken, _ = self.screen()
        self.script("message('a\ufffd\ufffd')")
        self.assertEqual(broken.tobytes(), self.screen()[0].tobytes())


@unittest.skipUnless(DEJAVU.exists(), "needs the DejaVu fonts")
class TrueType(MessageTest):
    def show(self, text, **font):
        self.write("fonts/sans.ttf", DEJAVU.read_bytes())
        self.settings(font={"file": "fonts/sans.ttf", **font})
        self.script(f"message('{{color:#ff0000}}{text}')")
        image, warnings = self.screen()
        return image.getchannel("R").crop((4, 164, 316, 230)), warnings

    def test_it_draws_other_scripts_and_warns_once_of_what_it_lacks(self):
        red, warnings = self.show("Привет, κόσμε 剣剣")
        self.assertGreater(sum(red.histogram()[128:]), 150)
        self.assertRegex(warnings, r'\Ascripts/a.lua:2: the font has no "剣" \(U\+5263\).*\n\Z')

    def test_it_wraps_by_its_own_widths(self):
        def ink(text):
            return self.show(text)[0].point(lambda value: value > 128 and 255).getbbox()

        self.assertLess(ink("i" * 70)[3], 20)
        _, _, right, bottom = ink("W" * 40)
        self.assertGreater(bottom, 20)
        self.assertLessEqual(right, 308)

    def test_it_is_crisp_unless_smooth(self):
        self.assertEqual(sum(self.show("Привет", smooth=False)[0].histogram()[64:255]), 0)
        self.assertGreater(sum(self.show("Привет")[0].histogram()[64:255]), 0)
