// A libFuzzer target: any file is refused with a fault, or is a roster that can be written out.
#include "files/shipped.h"
#include "report/roster_csv.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        Faults faults = {0};
        Text csv = {0};
        const Field *list = roster_list(*set, NULL, &faults);
        json_t *entries =
            roster_import((RosterFile){"fuzzed", (const char *)bytes, size}, *set, list, &faults);
        assert(!entries == (faults.errors > 0));
        roster_write_csv(entries, list, &csv);
        json_decref(entries);
        text_free(&csv);
        faults_free(&faults);
    }
    return 0;
}
