#include "skirmish/advice.h"

void advise_action(const Adviser *adviser, Action action, const char *words) {
    if (offers_would_allow(adviser->play, &action)) {
        OFFER(adviser->offers, action, "%s: %s", adviser->name, words);
    }
}

void advise(const Adviser *adviser, int verb, const char *words) {
    advise_action(adviser, action_of(verb, adviser->actor), words);
}

void advise_against_enemies(const Adviser *adviser, int verb, const char *words) {
    EACH (enemy, adviser->enemies) {
        advise_action(adviser, action_on(verb, adviser->actor, *enemy), words);
    }
}
