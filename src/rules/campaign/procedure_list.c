// The procedures, as `resolve` and `odds` offer them.
#include "rules/campaign/procedures.h"

#include "base/units.h"

const char *const campaign_creep_words[] = {"succeeds", "lies_still", "seen", NULL};
const char *const campaign_position_words[] = {"given_away", "set", "culprit", NULL};

static TiredRow tiredness(const Values *rules, Dice *dice, const Count *points) {
    const TiredRow *row = campaign_tired_row(rules, points->count);
    DICE_OUTCOME(dice, &row->up_to, "tiredness of %s is in the row that goes up to %d",
                 spell_decimal(points->count).text, row->up_to);
    return *row;
}

static MoodRow support(const Values *rules, Dice *dice, const Count *reaction) {
    const MoodRow *row = campaign_mood_row(rules, reaction->count);
    DICE_OUTCOME(dice, &row->up_to, "a reaction of %d is in the row that goes up to %d",
                 reaction->count, row->up_to);
    return *row;
}

static Count sentries(const Values *rules, Dice *dice, const Guard *guard) {
    const int *share = &rules->firebase.on_watch[guard->alert];
    DICE_OUTCOME(dice, share, "%d%% of %d men are on watch, rounded up, and never fewer than one",
                 *share, guard->men);
    return (Count){campaign_sentries(rules, guard)};
}

static const char *vet_reaction(const void *rules, const void *input) {
    return campaign_mood_row(rules, *(const int *)input)->mood == REVOLT
               ? "at that reaction the district is in revolt"
               : NULL;
}

#define NUMBER(Type, member, about) FIELD(Type, member, AS_ANY_INT, .help = (about))
#define WORD(Type, member, words, about) FIELD(Type, member, AS_WORD(words), .help = (about))
#define FLAG(Type, member, about) FIELD(Type, member, AS_BOOL, .help = (about))
#define TIREDNESS(Type) \
    FIELD(Type, tiredness, AS_DECIMAL(-100 * WHOLE, 100 * WHOLE), .help = "added to the unit's")

// A record of one number, under the name that this procedure gives it.
#define ONE(name, ...)                                                                   \
    &(const Record) {                                                                    \
        sizeof(Count), (const Field[]){FIELD_CALLED(name, Count, count, __VA_ARGS__)}, 1 \
    }
#define YES_OR_NO(name, about)                                                                    \
    &(const Record) {                                                                             \
        sizeof(Flag), (const Field[]){FIELD_CALLED(name, Flag, yes, AS_BOOL, .help = (about))}, 1 \
    }
#define REACTION ONE("reaction", AS_INT(-1000, 1000), .help = "civilian reaction")

static const Field patrol_input[] = {
    FIELD(PatrolInput, fcr, AS_INT(0, 4), .fallback = "0", .help = "the unit's FCR"),
    FLAG(PatrolInput, vehicle, "it is in a vehicle"),
};
static const Field patrol_result[] = {
    WORD(PatrolResult, event, campaign_patrol_words, "what it comes upon"),
    FIELD(PatrolResult, discovered, AS_BOOL, .optional = true,
          .help = "it notices the tracks, trap or cache"),
    NUMBER(PatrolResult, sniper_hits, "men hit by a sniper"),
    NUMBER(PatrolResult, guards, "at a cache"),
    TIREDNESS(PatrolResult),
};
static const Field sapper_input[] = {
    FIELD(Watch, alert, AS_WORD(campaign_alert_words), .help = "the base's state"),
    FIELD(Watch, handicap, AS_INT(-100, 100), .fallback = "0",
          .help = "added to its observation, as for tiredness"),
};
static const Field guard_input[] = {
    FIELD(Guard, men, AS_INT(1, MOST_FIGURES), .help = "in the garrison"),
    FIELD(Guard, alert, AS_WORD(campaign_alert_words), .help = "the base's state"),
};
static const Field night_result[] = {
    WORD(NightResult, event, campaign_night_words, "what happens"),
    FIELD(NightResult, second_event, AS_WORD(campaign_night_words), .optional = true,
          .help = "and then"),
    NUMBER(NightResult, sniper_hits, "men hit by snipers"),
    NUMBER(NightResult, shells, "that fall"),
    TIREDNESS(NightResult),
};
static const Field contact_input[] = {
    FLAG(Restraint, small, "alertness allows no large group"),
    FLAG(Restraint, no_main_force, "nor the main force"),
    FLAG(Restraint, no_traps, "nor booby traps"),
};
static const Field contact_result[] = {
    WORD(Band, reason, campaign_reason_words, "why they are there"),
    NUMBER(Band, row, "of the guerrilla table"),
    WORD(Band, kind, campaign_kind_words, "who they are"),
    NUMBER(Band, men, "how many"),
    NUMBER(Band, traps, "their booby traps"),
    WORD(Band, quality, campaign_quality_words, "how good they are"),
    NUMBER(Band, heavy_weapons, "that they have"),
};
static const Field base_input[] = {FLAG(BaseTurn, active, "the night is active")};
static const Field base_result[] = {
    WORD(BaseTurn, event, campaign_base_words, "what happens"),
    FLAG(BaseTurn, active, "the night is active in the next turn"),
    NUMBER(BaseTurn, sniper_hits, "men hit by a sniper"),
    NUMBER(BaseTurn, sappers, "who try to slip in"),
};
static const Field tired_result[] = {
    NUMBER(TiredRow, motivation, "on initial motivation"),
    NUMBER(TiredRow, modifier, "on observation and firing"),
    FLAG(TiredRow, jumpy, "it raises false alarms"),
    FLAG(TiredRow, relieved, "it is relieved of duty"),
};
static const Field mood_result[] = {
    WORD(MoodRow, mood, campaign_mood_words, "how the people feel"),
    FIELD(MoodRow, one_in, AS_ANY_INT, .optional = true,
          .help = "one in so many joins the guerrillas each day"),
    FIELD(MoodRow, modifier, AS_ANY_INT, .optional = true, .help = "the civilian modifier"),
};
static const Field intercept_input[] = {
    FIELD(InterceptInput, reaction, AS_INT(-1000, 1000), .help = "civilian reaction"),
    FIELD(InterceptInput, points, AS_INT(0, 1000), .help = "patrol points where it happens"),
    FLAG(InterceptInput, town, "that is a town, and not a village"),
};
static const Field flight_input[] = {
    FIELD(Flight, quality, AS_WORD(campaign_quality_words), .fallback = "average",
          .help = "the band's"),
    FIELD(Flight, fcr, AS_INT(0, 4), .fallback = "0", .help = "of the unit that has met it"),
    FLAG(Flight, ambushed, "the band has walked into an ambush"),
};
static const Field ambush_result[] = {
    WORD(AmbushResult, position, campaign_position_words, "how it is laid"),
    FIELD(AmbushResult, row, AS_ANY_INT, .optional = true,
          .help = "of the guerrilla table, if anyone comes"),
};

PROCEDURE(campaign_patrol_procedure, campaign_patrol, "campaign.patrol",
          "one throw for a unit that moves or patrols", "fcr=2 vehicle",
          RECORD_OF(PatrolInput, patrol_input), RECORD_OF(PatrolResult, patrol_result));

PROCEDURE_WITHOUT_INPUT(campaign_night_procedure, campaign_night, "campaign.night",
                        "a night at one base or perimeter", RECORD_OF(NightResult, night_result));

PROCEDURE(campaign_contact_procedure, campaign_contact, "campaign.contact",
          "whom a patrol meets, and why", "small", RECORD_OF(Restraint, contact_input),
          RECORD_OF(Band, contact_result));

PROCEDURE(campaign_trap_density_procedure, campaign_trap_density, "campaign.trap-density",
          "how thickly one feature is trapped", "traps=14",
          ONE("traps", AS_INT(0, 1000), .help = "the guerrillas' traps"),
          ONE("density", AS_WORD(campaign_density_words), .help = "in that feature"));

PROCEDURE(campaign_firebase_turn_procedure, campaign_base_turn, "campaign.firebase-turn",
          "half an hour of a fire base night", "active", RECORD_OF(BaseTurn, base_input),
          RECORD_OF(BaseTurn, base_result));

PROCEDURE(campaign_sapper_procedure, campaign_sapper, "campaign.sapper", "one task of one sapper",
          "alert=efficient", RECORD_OF(Watch, sapper_input),
          ONE("outcome", AS_WORD(campaign_creep_words), .help = "how he fares"));

PROCEDURE(campaign_tiredness_procedure, tiredness, "campaign.tiredness",
          "what a unit's tiredness does to it", "points=35.5",
          ONE("points", AS_DECIMAL(0, 10000 * WHOLE), .help = "its tiredness"),
          RECORD_OF(TiredRow, tired_result));

PROCEDURE(campaign_unrest_procedure, campaign_unrest, "campaign.unrest",
          "whether there is an incident today", "alertness=12",
          ONE("alertness", AS_DECIMAL(0, 10000 * WHOLE), .help = "guerrilla alertness"),
          YES_OR_NO("incident", "there is one"));

PROCEDURE(campaign_support_procedure, support, "campaign.support", "how the people feel",
          "reaction=60", REACTION, RECORD_OF(MoodRow, mood_result));

PROCEDURE_WITHOUT_INPUT(campaign_incident_procedure, campaign_incident, "campaign.incident",
                        "what an incident is",
                        ONE("act", AS_WORD(campaign_act_words), .help = "what is done"));

PROCEDURE(campaign_intercept_procedure, campaign_intercept, "campaign.intercept",
          "whether patrols stop an incident", "reaction=50 points=10 town",
          RECORD_OF(InterceptInput, intercept_input), YES_OR_NO("intercepted", "they do"),
          .vet = vet_reaction);

PROCEDURE_WITHOUT_INPUT(campaign_intelligence_procedure, campaign_intelligence,
                        "campaign.intelligence", "what a unit learns in a day's policing",
                        ONE("finding", AS_WORD(campaign_finding_words),
                            .help = "what it hears of"));

PROCEDURE(campaign_ambush_procedure, campaign_ambush, "campaign.ambush",
          "an ambush laid on a finding", "reaction=50", REACTION,
          RECORD_OF(AmbushResult, ambush_result), .vet = vet_reaction);

PROCEDURE_WITHOUT_INPUT(campaign_prisoner_procedure, campaign_prisoner, "campaign.prisoner",
                        "what a captured guerrilla says",
                        ONE("tells", AS_WORD(campaign_telling_words), .help = "what he tells of"));

PROCEDURE(campaign_replacements_procedure, campaign_replacements, "campaign.replacements",
          "the month's replacements for one rank", "missing=8",
          ONE("missing", AS_INT(0, MOST_FIGURES), .help = "men of that rank"),
          ONE("men", AS_ANY_INT, .help = "who come"));

PROCEDURE(campaign_slip_away_procedure, campaign_slip_away, "campaign.slip-away",
          "whether a band that will not stand gets away", "quality=good fcr=2",
          RECORD_OF(Flight, flight_input), YES_OR_NO("escapes", "it does"));

PROCEDURE(campaign_sentries_procedure, sentries, "campaign.sentries",
          "how many of a garrison are at their posts", "men=24 alert=alert",
          RECORD_OF(Guard, guard_input),
          ONE("sentries", AS_ANY_INT, .help = "the rest are in the bunkers"));

PROCEDURE_WITHOUT_INPUT(campaign_heavy_weapon_procedure, campaign_heavy_weapon,
                        "campaign.heavy-weapon", "what one of a band's heavy weapons is",
                        ONE("weapon", AS_WORD(heavy_kind_words), .help = "which it is"));

const Procedure *const campaign_procedures[] = {&campaign_patrol_procedure,
                                                &campaign_night_procedure,
                                                &campaign_contact_procedure,
                                                &campaign_trap_density_procedure,
                                                &campaign_firebase_turn_procedure,
                                                &campaign_sapper_procedure,
                                                &campaign_tiredness_procedure,
                                                &campaign_unrest_procedure,
                                                &campaign_support_procedure,
                                                &campaign_incident_procedure,
                                                &campaign_intercept_procedure,
                                                &campaign_intelligence_procedure,
                                                &campaign_ambush_procedure,
                                                &campaign_prisoner_procedure,
                                                &campaign_replacements_procedure,
                                                &campaign_slip_away_procedure,
                                                &campaign_sentries_procedure,
                                                &campaign_heavy_weapon_procedure,
                                                NULL};
