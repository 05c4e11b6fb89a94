#include "tests/unit/fixture.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/system.h"

static void write_image(const char *path, int width, uint32_t color)
{
    const uint32_t pixels[] = {color, color, color};
    assert_true(image_write_png(pixels, width, 1, path, &(Error){}));
}

static void a_reload_swaps_in_place_and_a_failed_one_changes_nothing(void **)
{
    char folder[] = "/tmp/rmrun-images-XXXXXX";
    assert_non_null(mkdtemp(folder));
    Path pictures = path_format("%s/pictures", folder);
    Path file = path_format("%s/hero.png", pictures.text);
    Error error = {};
    assert_true(system_make_folders(pictures.text, &error));
    Files *files = files_open(folder, &error);
    Images *images = images_open(files);
    int id = images_load_picture(images, "hero", KEY_INDEX_ZERO, &error);
    const Image *image = images_get(images, id);

    write_image(file.text, 3, 0x112233);
    assert_true(images_reload(images, "pictures/hero.png", &error));
    assert_int_equal(image->width, 3);
    for (int key = 0; key < 100; key++) {
        assert_int_equal(images_load(images, "pictures/hero.png", key, &error), id + 1 + key);
    }
    write_image(file.text, 1, 0x445566);
    assert_true(images_reload(images, "pictures/hero.png", &error));
    assert_int_equal(image_pixel(image, 1, 0), 0);

    assert_true(system_replace_file(file.text, nullptr, "half", 4, &error));
    assert_false(images_reload(images, "pictures/hero.png", &error));
    assert_int_equal(image_pixel(image, 0, 0), 0xff445566);
    assert_int_equal(images_load_picture(images, "hero", KEY_INDEX_ZERO, &error), id);

    images_close(images);
    files_close(files);
    assert_int_equal(remove(file.text) | remove(pictures.text) | remove(folder), 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_swaps_in_place_and_a_failed_one_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
