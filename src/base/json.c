#include "base/json.h"

#include <string.h>

json_t *json_object_of(const JsonMember *members) {
    json_t *object = json_object();
    for (; members->name; members++) {
        if (strcmp(members->name, "...") == 0) {
            json_object_update_new(object, members->value);
        } else if (members->value) {
            json_object_set_new(object, members->name, members->value);
        } else {
            json_object_del(object, members->name);
        }
    }
    return object;
}

json_t *json_text(const char *text) {
    json_t *string = json_string(text ? text : "");
    if (!string) {
        Arena arena = {0};
        string = json_string(word_tidy(&arena, text));
        arena_free(&arena);
    }
    return string;
}

json_t *json_text_if_any(const char *text) {
    return text ? json_text(text) : NULL;
}
