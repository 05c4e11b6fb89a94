/* Translations: locales/LANGUAGE.json maps source texts to their translations, and the built-in
 * file of the same name does so for stock texts. A language is named by an id, which stays good
 * through reloads. */
#ifndef RMRUN_EVENTS_MESSAGES_LOCALES_H
#define RMRUN_EVENTS_MESSAGES_LOCALES_H
#include "events/library.h"

enum { DEFAULT_LANGUAGE = 0 };

/* Reads the `language` setting and every locale. A file with a fault keeps what it had. */
bool locales_reload(Library *library, Error *error);
/* Accepts null. */
void locales_close(struct Locales *locales);

/* The project's languages by id, ending with null. */
const char *const *locales_languages(const Library *library);
/* Null if there is no translation, which is how to list the missing ones. Valid until a reload. */
const char *locales_find(const Library *library, int language, const char *source);

#endif
