#include "report/schema.h"

#include "files/load.h"
#include "files/sequels.h"
#include "files/shipped.h"
#include "report/form_json.h"

static json_t *record_schema(const Record *record, const Catalog *catalog, bool is_keyed_by_name);

// Words are offered, and not insisted on, since their case does not matter and house rules may add
// more.
static json_t *offering(Strings words) {
    json_t *any = json_pack("{s[ss]}", "type", "string", "number");
    return words.count == 0 ? any
                            : json_pack("{s[{so}o]}", "anyOf", "enum", strings_to_json(words), any);
}

static json_t *item_schema(const Field *field, const Catalog *catalog) {
    Arena arena = {0};
    json_t *schema;
    switch (field->kind) {
    case FIELD_INT:
        return json_pack("{s[ss] si si}", "type", "integer", "string", "minimum", field->low,
                         "maximum", field->high);
    case FIELD_DECIMAL:
    case FIELD_LENGTH:
        return json_pack("{s[ss] so so}", "type", "number", "string", "minimum",
                         decimal_to_json(field->low), "maximum", decimal_to_json(field->high));
    case FIELD_BOOL:
        return json_pack("{s[bbss]}", "enum", true, false, "yes", "no");
    case FIELD_WORD:
        return offering((Strings){word_count(field->words), (const char **)field->words});
    case FIELD_NAME:
        schema = offering(catalog_names(catalog, field->space, &arena));
        arena_free(&arena);
        return schema;
    case FIELD_POINT:
        return json_pack("{s[sss] si si}", "type", "array", "string", "object", "minItems", 2,
                         "maxItems", 2);
    case FIELD_RECORD:
        return record_schema(field->record, catalog, false);
    case FIELD_CHANGES:
        return json_pack("{ss}", "type", "object");
    default:
        return offering((Strings){0});
    }
}

static json_t *field_schema(const Field *field, const Catalog *catalog) {
    json_t *schema = item_schema(field, catalog);
    if (field->keys) {
        schema = json_pack("{ss so}", "type", "object", "additionalProperties", schema);
    } else if (field->shape != SHAPE_ONE) {
        json_t *types = field->defines  ? json_pack("[ss]", "array", "object")
                        : field->record ? json_string("array")
                                        : json_pack("[sss]", "array", "string", "number");
        schema = json_pack("{so so si so*}", "type", types, "items", schema, "maxItems",
                           field->most, "additionalProperties",
                           field->defines ? record_schema(field->record, catalog, true) : NULL);
    }
    json_object_set_new(schema, "description", field->help ? json_string(field->help) : NULL);
    return schema;
}

static json_t *record_schema(const Record *record, const Catalog *catalog, bool is_keyed_by_name) {
    Arena arena = {0};
    Strings keys = record_keys(record, &arena);
    json_t *properties = json_object();
    json_t *required = json_array();
    EACH (key, keys) {
        size_t offset = 0;
        const Field *field = record_find(record, *key, &offset);
        json_object_set_new(properties, *key, field_schema(field, catalog));
        if (field_is_required(field) && !(is_keyed_by_name && words_match(*key, "name"))) {
            json_array_append_new(required, json_string(*key));
        }
    }
    arena_free(&arena);
    return json_pack("{s[ss] so so sb}", "type", "object", "null", "properties", properties,
                     "required", required, "additionalProperties", false);
}

json_t *scenario_schema(void) {
    json_t *ids = json_array();
    json_t *cases = json_array();
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        json_t *schema = record_schema((*set)->scenario, &shipped_book(*set)->catalog, false);
        json_object_set_new(json_object_get(schema, "properties"), "house_rules",
                            json_pack("{ss ss}", "type", "object", "description",
                                      "rule values for this scenario alone"));
        json_object_set_new(json_object_get(schema, "properties"), SEQUELS_KEY,
                            json_pack("{ss ss}", "type", "object", "description",
                                      "copies of the games that may follow, by name"));
        json_array_append_new(ids, json_string((*set)->id));
        json_array_append_new(cases,
                              json_pack("{s{s{s{ss}}s[s]} so}", "if", "properties", "rules",
                                        "const", (*set)->id, "required", "rules", "then", schema));
    }
    return json_pack("{ss ss ss s{s{so}} s[s] so}", "$schema",
                     "http://json-schema.org/draft-07/schema#", "title", "A Sandtable scenario",
                     "type", "object", "properties", "rules", "enum", ids, "required", "rules",
                     "allOf", cases);
}
