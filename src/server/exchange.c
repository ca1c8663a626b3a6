#include "server/exchange.h"

#include "report/game_json.h"

#include <string.h>

void exchange_free(Exchange *exchange) {
    json_decref(exchange->given);
    text_free(&exchange->body);
    text_free(&exchange->answer);
    faults_free(&exchange->faults);
    arena_free(&exchange->arena);
}

const char *exchange_query(const Exchange *exchange, const char *name) {
    EACH (parameter, exchange->query) {
        if (strcmp(parameter->name, name) == 0) {
            return parameter->value;
        }
    }
    return NULL;
}

const char *exchange_string(const Exchange *exchange, const char *key) {
    return json_string_value(json_object_get(exchange->given, key));
}

int exchange_int(Exchange *exchange, const char *key, int low, int high, int fallback) {
    const json_t *value = json_object_get(exchange->given, key);
    json_int_t number = json_integer_value(value);
    if (value && (!json_is_integer(value) || number < low || number > high)) {
        fault(&exchange->faults, "%s: expected a whole number from %d to %d", key, low, high);
        return fallback;
    }
    return value ? (int)number : fallback;
}

Text *answer_as(Exchange *exchange, const char *type) {
    exchange->status = HTTP_OK;
    exchange->type = type;
    text_clear(&exchange->answer);
    return &exchange->answer;
}

void answer_json(Exchange *exchange, json_t *value) {
    json_write(value, answer_as(exchange, TYPE_JSON));
}

void answer_error(Exchange *exchange, int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(&exchange->arena, format, arguments);
    va_end(arguments);
    answer_json(exchange, json_pack("{so}", "error", string_to_json(message)));
    exchange->status = status;
}

void answer_faults(Exchange *exchange) {
    const Faults *faults = &exchange->faults;
    Text lines = {0};
    faults_write(faults, &lines);
    const char *message = arena_substring(&exchange->arena, text_string(&lines), lines.length - 1);
    text_free(&lines);
    answer_json(exchange, json_pack("{so so}", "error", string_to_json(message), "errors",
                                    faults_to_json(faults, false)));
    exchange->status = faults->system ? HTTP_FAILED : HTTP_BAD_REQUEST;
}
