#include "game/display.h"

#include "game/table_source.h"

#include <string.h>

const char *const show_words[] = {
    "nothing", "heading", "note", "move", "leave", "look",   "fire",   "fight", "incoming", "blast",
    "appear",  "throw",   "shot", "test", "check", "result", "shaken", "harm",  "down",     NULL};

// What the core and the skirmish layer tell.
static const EventStyle common_events[] = {
    {"working", SHOW_NOTHING},
    {"reason", SHOW_NOTHING},
    {"turn", SHOW_HEADING},
    {"arrive", SHOW_NOTE, WEIGHT_NOTABLE, "arrives"},
    {"points", SHOW_NOTE, WEIGHT_NOTABLE},
    {"task", SHOW_NOTE, WEIGHT_NOTABLE, "works"},
    {"achieved", SHOW_NOTE, WEIGHT_GRAVE},
    {"depart", SHOW_LEAVE, WEIGHT_NOTABLE, "leaves"},
    {"removed", SHOW_NOTE, WEIGHT_NOTABLE, "leaves"},
    {"revealed", SHOW_NOTE, WEIGHT_NOTABLE, "seen"},
    {"override", SHOW_NOTE, WEIGHT_NOTABLE},
    {"message", SHOW_NOTE, WEIGHT_GRAVE},
    {"end", SHOW_NOTE, WEIGHT_GRAVE},
    {0},
};

const Display *display_of(const Game *game) {
    static const Display plain;
    return game->book.set->display ? game->book.set->display : &plain;
}

static const EventStyle *style_called(const EventStyle *styles, const char *name) {
    for (; styles && name && styles->name; styles++) {
        if (!*styles->name || strcmp(styles->name, name) == 0) {
            return styles;
        }
    }
    return NULL;
}

static EventStyle throw_style(const Display *display, const Event *event) {
    const EventStyle *listed = style_called(display->throws, event->label);
    if (!listed || (listed->show == SHOW_CHECK && event->passed != false)) {
        return (EventStyle){event->label, SHOW_NOTHING};
    }
    EventStyle style = *listed;
    style.caption = style.caption ? style.caption : event->outcome;
    return style;
}

EventStyle event_style(const Game *game, const Event *event) {
    const Display *display = display_of(game);
    if (strcmp(event->kind, "throw") == 0) {
        return throw_style(display, event);
    }
    const EventStyle *listed = style_called(display->events, event->kind);
    listed = listed ? listed : style_called(common_events, event->kind);
    EventStyle style = listed ? *listed : (EventStyle){event->kind, SHOW_NOTE};
    style.caption = event->caption ? event->caption : style.caption;
    return style;
}

void tell_caption(Play *play, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    log_latest(play->log)->caption = arena_vformat(play->log->arena, format, arguments);
    va_end(arguments);
}

void tell_area(Play *play, Area area) {
    if (play->log) {
        Event *event = log_latest(play->log);
        event->radius = area.radius > 0 ? area.radius : NONE;
        event->width = area.width > 0 ? area.width : NONE;
        event->depth = area.depth > 0 ? area.depth : NONE;
    }
}

void tell_aim(Play *play, int target) {
    if (play->log) {
        log_latest(play->log)->target = target;
    }
}

void tell_place(Play *play, int feature, Point point) {
    if (play->log && play_has_map(play)) {
        log_latest(play->log)->to =
            feature != NONE ? play->game->table.features.at[feature].centre : point;
    }
}
