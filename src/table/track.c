#include "table/track.h"

Tracks tracks_list(const Table *table, const TablePlan *plan, Arena *arena) {
    Tracks tracks = {0};
    for (int i = 0; i < plan->terrain.count; i++) {
        Points points = plan->terrain.at[i].points;
        if (table->features.at[i].look != LOOK_ROAD || plan->terrain.at[i].width == NONE ||
            points.count < 2) {
            continue;
        }
        Length *along = ARENA_NEW(arena, Length, points.count);
        for (int point = 1; point < points.count; point++) {
            along[point] =
                along[point - 1] + distance_between(points.at[point - 1], points.at[point]);
        }
        LIST_ADD(arena, tracks, ((Track){i, points, along}));
    }
    return tracks;
}

const Track *tracks_nearest(Tracks tracks, Point to) {
    const Track *nearest = tracks.at;
    int64_t least = INT64_MAX;
    for (int i = 0; i < tracks.count && tracks.count > 1; i++) {
        const Track *track = &tracks.at[i];
        int64_t distance = distance_squared(to, track_point(track, track_along(track, to)));
        nearest = distance < least ? track : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

Length track_along(const Track *track, Point near) {
    int64_t least = INT64_MAX;
    int leg = 0;
    Point nearest = track->points.at[0];
    for (int i = 0; i + 1 < track->points.count; i++) {
        Point on = segment_nearest_point(track->points.at[i], track->points.at[i + 1], near);
        if (distance_squared(on, near) < least) {
            least = distance_squared(on, near);
            leg = i;
            nearest = on;
        }
    }
    return track->along[leg] + distance_between(track->points.at[leg], nearest);
}

Point track_point(const Track *track, Length along) {
    int leg = 0;
    while (leg + 2 < track->points.count && along > track->along[leg + 1]) {
        leg++;
    }
    Length whole = max_int(1, track->along[leg + 1] - track->along[leg]);
    return point_between(track->points.at[leg], track->points.at[leg + 1],
                         clamp_int(along - track->along[leg], 0, whole), whole);
}
