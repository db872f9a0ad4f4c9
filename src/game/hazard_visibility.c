#include "game/hazard_visibility.h"

#include "base/text.h"
#include "render/camera.h"
#include "sim/hazards.h"

enum { VIEW_WIDTH = 1280, VIEW_HEIGHT = 720 };
static const double min_seconds = 0.5;
static const double near_distance = 2;

typedef struct Sighting {
    int first_tick, last_tick; // of its latest stay on screen; both are 0 until it has one
    bool is_reached;
} Sighting;

struct HazardVisibility {
    Camera camera;
    Sighting *sightings; // by entity
    int tick;
};

static CameraInput input_of(const Sim *sim) {
    const Level *level = sim_level(sim);
    return (CameraInput){sim_effective_feel(sim), sim_state(sim), vec(level->width, level->height)};
}

HazardVisibility *hazard_visibility_create(const Sim *sim) {
    HazardVisibility *visibility = g_new0(HazardVisibility, 1);
    visibility->sightings = g_new0(Sighting, sim_level(sim)->entities->len);
    double scale = camera_base_scale(VIEW_WIDTH, VIEW_HEIGHT) * sim_feel(sim)->camera_zoom;
    visibility->camera.half_size = vec(VIEW_WIDTH / scale / 2, VIEW_HEIGHT / scale / 2);
    CameraInput input = input_of(sim);
    camera_snap(&visibility->camera, &input);
    return visibility;
}

void hazard_visibility_destroy(HazardVisibility *visibility) {
    g_free(visibility->sightings);
    g_free(visibility);
}

static Box view_box(const HazardVisibility *visibility) {
    return box_around(camera_centre(&visibility->camera, 1),
                      vec_scale(visibility->camera.half_size, 2));
}

// `box` is where the hazard, or one of its bodies, is now.
static void note_hazard(HazardVisibility *visibility, const Sim *sim, guint entity, Box box,
                        GPtrArray *warnings) {
    Sighting *sighting = &visibility->sightings[entity];
    if (sighting->last_tick < visibility->tick - 1) {
        sighting->first_tick = visibility->tick;
    }
    sighting->last_tick = visibility->tick;

    const SimState *hero = sim_state(sim);
    if (sighting->is_reached ||
        !box_overlaps(box_grow(box, near_distance), box_standing(hero->position, hero->size))) {
        return;
    }
    sighting->is_reached = true;
    // What is on screen from the start can be looked at before the player sets off.
    double seconds = (visibility->tick - sighting->first_tick) / sim_feel(sim)->time_tick_rate;
    if (sighting->first_tick > 0 && seconds < min_seconds) {
        const Level *level = sim_level(sim);
        g_ptr_array_add(
            warnings,
            g_strdup_printf("%s: the %s at %s, %s has been on screen for only %s s when the route "
                            "reaches it, at %s s",
                            level->path, entity_kind(level_entity(level, entity))->name,
                            text_from_fixed(box_centre(box).x, 1).text,
                            text_from_fixed(box_centre(box).y, 1).text,
                            text_from_fixed(seconds, 2).text, text_from_fixed(hero->time, 1).text));
    }
}

void hazard_visibility_tick(HazardVisibility *visibility, const Sim *sim, GPtrArray *warnings) {
    CameraInput input = input_of(sim);
    camera_tick(&visibility->camera, &input);
    visibility->tick++;

    g_autoptr(GArray) hazards = hazards_find(sim, view_box(visibility));
    for (guint i = 0; i < hazards->len; i++) {
        const Hazard *hazard = &g_array_index(hazards, Hazard, i);
        note_hazard(visibility, sim, hazard->entity, hazard->box, warnings);
    }
}
