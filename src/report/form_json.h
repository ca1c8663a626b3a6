// Field tables as JSON, from which the browser draws its forms. docs/http.md lists the keys.
#pragma once

#include "base/field_json.h"

// A name's field lists the catalog's names as its `words`. The catalog may be NULL.
json_t *field_to_form(const Field *field, const Catalog *catalog);

// Its fields, with those of flattened records among them. A NULL record has none.
json_t *record_to_form(const Record *record, const Catalog *catalog);

json_t *strings_to_json(Strings strings);
