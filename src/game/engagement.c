#include "game/engagement.h"

const char *const theme_words[] = {"jungle", "farmland", "hills", "village",
                                   "town",   "road",     "base",  NULL};

#define MEN(member, about) \
    SHORT_LIST_FIELD(Report, member, AS_NAME(SPACE_PIECE), .optional = true, .help = (about))
#define COUNT(member, about) FIELD(Report, member, AS_INT(0, 500), .fallback = "0", .help = (about))

static const Field report_fields[] = {
    FIELD(Report, won, AS_BOOL, .opposite = "lost", .help = "your side held the field"),
    MEN(killed, "your men who were killed"),
    MEN(wounded, "your men who were wounded"),
    MEN(captured, "your men who were captured"),
    COUNT(bodies_lost, "of your dead, those left in guerrilla hands"),
    COUNT(guerrillas_killed, "guerrillas killed, other than leaders"),
    COUNT(leaders_killed, "guerrilla leaders killed"),
    COUNT(prisoners, "guerrillas captured"),
    COUNT(weapons, "personal weapons taken from them"),
    COUNT(heavy_weapons, "heavy weapons taken from them"),
    COUNT(weapons_lost, "personal weapons that they took"),
    COUNT(heavy_weapons_lost, "heavy weapons that they took"),
    COUNT(caches, "caches found"),
    COUNT(civilians, "civilians killed"),
    FIELD(Report, tank_lost, AS_BOOL, .help = "they captured a tank"),
};
const Record report_record = RECORD(Report, report_fields);
