#include "sim/entities/slider.h"

#include "base/text.h"
#include "sim/entities/block_common.h"
#include "sim/hero_feel.h"

typedef struct Slider {
    Block block;
    int key; // an index in feel_slider_keys
    double min, max, steps, start;
} Slider;

static const Tunable *tunable_of(const Slider *slider) {
    return tunable_find(feel_slider_keys[slider->key]);
}

// Notches count from 0, at `min`.
static int32_t value_at(const Slider *slider, int notch) {
    return (int32_t)lround((slider->min + (slider->max - slider->min) * notch / slider->steps) *
                           FEEL_SLIDER_SCALE);
}

static int nearest_notch(const Slider *slider, double value) {
    double notch = (value - slider->min) / (slider->max - slider->min) * slider->steps;
    return (int)lround(CLAMP(notch, 0, slider->steps));
}

static double value_of(const Sim *sim, const Slider *slider) {
    return (double)sim->state.feel_changes.values[slider->key] / FEEL_SLIDER_SCALE;
}

static bool is_whole(double number) {
    return number == floor(number);
}

static const char *check(const Entity *entity) {
    const Slider *slider = entity->settings;
    const Tunable *row = tunable_of(slider);
    if (!is_whole(slider->steps)) {
        return "steps must be a whole number";
    }
    if ((slider->max - slider->min) * FEEL_SLIDER_SCALE < slider->steps) {
        return "max must be above min, by at least 0.001 for each step";
    }
    if (slider->min < row->least || slider->max > row->most) {
        g_autofree char *range = g_strdup_printf("min and max must be from %s to %s for %s",
                                                 text_from_number(row->least).text,
                                                 text_from_number(row->most).text, row->name);
        return g_intern_string(range);
    }
    if (slider->start < slider->min || slider->start > slider->max) {
        return "start must be from min to max";
    }
    bool has_whole_notches =
        is_whole(slider->min) && is_whole((slider->max - slider->min) / slider->steps);
    return row->kind == TUNABLE_COUNT && !(has_whole_notches && is_whole(slider->start))
               ? "the key is a count, so start and each notch from min to max must be whole numbers"
               : NULL;
}

// Of several with one key, the first decides.
static void start_feel(const Entity *entity, FeelChanges *changes) {
    const Slider *slider = entity->settings;
    if (!(changes->sliders >> slider->key & 1)) {
        changes->sliders |= 1U << slider->key;
        changes->values[slider->key] = (int32_t)lround(slider->start * FEEL_SLIDER_SCALE);
    }
}

// The first notch past the value in that direction, or the value itself if there is none.
static int32_t next_value(const Slider *slider, int32_t value, int direction) {
    for (int i = 0; i <= slider->steps; i++) {
        int32_t next = value_at(slider, direction > 0 ? i : (int)slider->steps - i);
        if (direction > 0 ? next > value : next < value) {
            return next;
        }
    }
    return value;
}

static bool has_hero(const Sim *sim, guint index) {
    return sim->state.grounded && block_has_hero(sim, level_entity(sim->level, index)->box);
}

static const Effect raised = {.sound = "slider_up",
                              .emitters = {{&particle_spark, 4, 5, 0.3, 0.25, 0.3, TINT_GOLD}}};
static const Effect lowered = {.sound = "slider_down",
                               .emitters = {{&particle_spark, 4, 5, 0.3, 0.75, 0.3, TINT_GOLD}}};
static const Effect at_end = {.sound = "slider_end"};

// Only a press counts, so a hero who crawls past leaves it alone.
static unsigned touch(Sim *sim, guint index) {
    ControlIntent now = sim->state.control.held, before = sim->held_before;
    int direction = (now.up && !before.up) - (now.down && !before.down);
    if (direction == 0 || !has_hero(sim, index)) {
        return 0;
    }
    const Slider *slider = level_entity(sim->level, index)->settings;
    int32_t *value = &sim->state.feel_changes.values[slider->key];
    int32_t next = next_value(slider, *value, direction);
    if (next == *value) {
        block_raise_effect(sim, index, &at_end);
        return 0;
    }
    *value = next;
    hero_feel_update(sim);
    block_raise_effect(sim, index, direction > 0 ? &raised : &lowered);
    return SIM_SLIDER;
}

static SolverHint hint(const Sim *sim, guint index) {
    return (SolverHint){.takes_up_and_down = has_hero(sim, index)};
}

SliderReading slider_read(const Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    if (entity->type != ENTITY_SLIDER) {
        return (SliderReading){0};
    }
    return (SliderReading){tunable_of(entity->settings), value_of(sim, entity->settings),
                           has_hero(sim, index)};
}

// The notches up to the lever's are lit.
static void draw(const Appearance *appearance) {
    // Above the console's foot, in its sprite's pixels.
    const double lowest = 17, travel = 24, pixel = 1.0 / 16;
    const Slider *slider = appearance->entity->settings;
    const Sim *sim = appearance->sim;
    int lever = nearest_notch(slider, sim ? value_of(sim, slider) : slider->start);
    Vec foot = box_feet(appearance->entity->box);
    appearance_add(appearance, (Picture){.sprite = "slider",
                                         .box = box_at_point(foot),
                                         .frame = sim && has_hero(sim, appearance->index)});
    for (int notch = 0; notch <= slider->steps; notch++) {
        double height = (lowest + round(travel * notch / slider->steps)) * pixel;
        Picture mark = {.sprite = "slider_notch",
                        .fit = FIT_CENTRED,
                        .box = box_at_point(vec_add(foot, vec(0, height))),
                        .frame = notch <= lever};
        appearance_add(appearance, mark);
        if (notch == lever) {
            mark.sprite = "slider_lever";
            mark.layer = LAYER_OVER_MOVING;
            mark.frame = appearance->effect_age < 0.12;
            appearance_add(appearance, mark);
        }
    }
}

#define VALUE_PROPERTY(field, text)                                                                \
    {                                                                                              \
        .key = #field, .type = PROPERTY_NUMBER, .offset = offsetof(Slider, field),                 \
        .required = true, .max = 100000, .help = (text)                                            \
    }

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    {.key = "key",
     .type = PROPERTY_CHOICE,
     .offset = offsetof(Slider, key),
     .required = true,
     .choices = feel_slider_keys,
     .help = "the value of the feel that it sets"},
    VALUE_PROPERTY(min, "the value at its lowest notch"),
    VALUE_PROPERTY(max, "the value at its highest notch"),
    {.key = "steps",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Slider, steps),
     .min = 1,
     .max = 12,
     .help = "how many presses take it from min to max"},
    VALUE_PROPERTY(start, "the value with which the level starts"),
    {0},
};

// It has one size, and stands in the middle of whatever box it is given.
static void fit_box(Entity *entity) {
    ((Slider *)entity->settings)->block.at = vec_sub(box_feet(entity->box), vec(1, 0));
}

const EntityKind entity_slider = {
    .name = "slider",
    .help = "A console at which up and down change one value of the hero's feel.",
    .map_class = "feelkit_slider",
    .sprite = "slider",
    .properties = properties,
    .defaults = &(const Slider){.block.size = {2, 3}, .min = 1, .max = 5, .steps = 4, .start = 3},
    .settings_size = sizeof(Slider),
    .cell_box = {{0, 0}, {2, 3}},
    .fit_box = fit_box,
    .bounds = block_bounds,
    .check = check,
    .collider_type = COLLIDER_TRIGGER,
    .is_costly = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.touch = touch, .start_feel = start_feel, .hint = hint},
};
