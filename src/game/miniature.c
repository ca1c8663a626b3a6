#include "game/miniature.h"

const char *const miniature_words[] = {
    "marker",   "figure",     "squad",     "casualty", "cannon",  "tank",     "carrier", "truck",
    "car",      "helicopter", "objective", "trench",   "bunker",  "cache",    "trap",    "target",
    "aid_post", "civilians",  "prisoners", "dog",      "barrage", "aircraft", NULL};
const char *const armament_words[] = {"none",     "pistol", "rifle", "sniper_rifle", "machine_gun",
                                      "launcher", "spear",  "bow",   "blade",        NULL};
const char *const headgear_words[] = {"none",       "helmet",    "cap", "scarf",
                                      "sun_helmet", "straw_hat", NULL};
const char *const sign_words[] = {"hidden",   "leader",   "pinned",   "shaken",
                                  "fighting", "unloaded", "watching", "escorting",
                                  "flying",   "riding",   NULL};
