// Prints what must be the same on every host: the exact odds of each argument, as `odds --json
// --exact` gives them, or with no arguments the signatures of play.
#include "../playtest/signature.h"
#include "platform/system.h"
#include "report/odds/write.h"

static bool print_odds(const char *dice) {
    Faults faults = {0};
    OddsSheet sheet = {0};
    const Expression *expression = expression_parse(dice, &sheet.arena, &faults);
    if (expression) {
        odds_add_expression(&sheet, dice, expression);
        odds_write_json(&sheet, (OddsStyle){.exact = true}, stdout);
    }
    odds_sheet_free(&sheet);
    faults_free(&faults);
    return expression != NULL;
}

int main(int count, char **words) {
    CommandLine line = system_start(count, words);
    for (int i = 1; i < line.count; i++) {
        if (!print_odds(line.words[i])) {
            return 1;
        }
    }
    if (line.count == 1) {
        Text signatures = signatures_of_all();
        fputs(text_string(&signatures), stdout);
        text_free(&signatures);
    }
    return 0;
}
