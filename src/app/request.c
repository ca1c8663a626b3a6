#include "app/request.h"

#include "report/game_json.h"
#include "report/units_shown.h"

#include <string.h>

void request_free(ApiRequest *request) {
    json_decref(request->given);
    text_free(&request->body);
    text_free(&request->answer);
    faults_free(&request->faults);
    arena_free(&request->arena);
}

const char *request_query(const ApiRequest *request, const char *name) {
    EACH (parameter, request->query) {
        if (strcmp(parameter->name, name) == 0) {
            return parameter->value;
        }
    }
    return NULL;
}

const char *request_string(const ApiRequest *request, const char *key) {
    return json_string_value(json_object_get(request->given, key));
}

Units units_called(const char *word) {
    return word && strcmp(word, "cm") == 0 ? IN_CENTIMETRES : IN_INCHES;
}

int request_int(ApiRequest *request, const char *key, int low, int high, int fallback) {
    const json_t *value = json_object_get(request->given, key);
    json_int_t number = json_integer_value(value);
    if (value && (!json_is_integer(value) || number < low || number > high)) {
        fault(&request->faults, "%s: expected a whole number from %d to %d", key, low, high);
        return fallback;
    }
    return value ? (int)number : fallback;
}

Text *answer_as(ApiRequest *request, const char *type) {
    request->status = HTTP_OK;
    request->type = type;
    text_clear(&request->answer);
    return &request->answer;
}

void answer_json(ApiRequest *request, json_t *value) {
    json_write(json_shown(value), answer_as(request, TYPE_JSON));
}

void answer_error(ApiRequest *request, int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(&request->arena, format, arguments);
    va_end(arguments);
    answer_json(request, json_pack("{so}", "error", string_to_json(message)));
    request->status = status;
}

void answer_faults(ApiRequest *request) {
    const Faults *faults = &request->faults;
    Text lines = {0};
    faults_write(faults, &lines);
    const char *message = arena_substring(&request->arena, text_string(&lines), lines.length - 1);
    text_free(&lines);
    answer_json(request, json_pack("{so so}", "error", string_to_json(message), "errors",
                                   faults_to_json(faults, false)));
    request->status = faults->system ? HTTP_FAILED : HTTP_BAD_REQUEST;
}
