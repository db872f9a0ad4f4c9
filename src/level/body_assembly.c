#include "level/body_assembly.h"

#include "level/cells.h"

static Assembly *last_assembly(const Level *level) {
    return &g_array_index(level->assemblies, Assembly, level->assemblies->len - 1);
}

int assembly_add_body(Level *level, LevelBody body) {
    body.assembly = level->assemblies->len - 1;
    g_array_append_val(level->bodies, body);
    last_assembly(level)->body_count++;
    return (int)level->bodies->len - 1;
}

void assembly_add_joint(Level *level, LevelJoint joint) {
    g_array_append_val(level->joints, joint);
    last_assembly(level)->joint_count++;
}

void assembly_add_hinge(Level *level, int first, int second, Vec at) {
    assembly_add_joint(level, (LevelJoint){.bodies = {first, second}, .anchors = {at, at}});
}

// Cells are listed from the bottom row up, and each row is read from left to right.
static void number_glyphs(Level *level) {
    guint counts[ENTITY_TYPE_COUNT] = {0};
    LevelBody *bodies = &g_array_index(level->bodies, LevelBody, 0);
    for (guint end = level->bodies->len, first; end > 0; end = first) {
        int row = (int)bodies[end - 1].centre.y;
        for (first = end - 1; first > 0 && (int)bodies[first - 1].centre.y == row;) {
            first--;
        }
        for (guint i = first; i < end; i++) {
            const Entity *entity = level_body_entity(level, i);
            bodies[i].glyph_number = entity->name ? 0 : ++counts[entity->type];
        }
    }
}

void assembly_build_all(Level *level) {
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        if (entity_kind(entity)->build) {
            Assembly assembly = {i, level->bodies->len, 0, level->joints->len, 0};
            g_array_append_val(level->assemblies, assembly);
            entity_kind(entity)->build(entity, level);
        }
    }
    if (level->bodies->len > 0) {
        number_glyphs(level);
    }
}

int64_t assembly_count_bodies(const Level *level) {
    bool has_body[CELL_KINDS] = {false};
    for (EntityType type = 0; type < ENTITY_TYPE_COUNT; type++) {
        has_body[cell_of_entity(type)] = entity_kinds[type]->build;
    }
    int64_t count = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        count += has_body[level->cells[i]];
    }
    for (guint i = 0; i < level->entities->len; i++) {
        const Entity *entity = level_entity(level, i);
        const EntityKind *kind = entity_kind(entity);
        count += kind->count_bodies ? kind->count_bodies(entity) : kind->build != NULL;
    }
    return count;
}

bool assembly_check_limit(const Level *level, GError **error) {
    int64_t count = assembly_count_bodies(level);
    return count <= LEVEL_MAX_BODIES ||
           error_fail(error, ((FileLocation){level->path, 0}),
                      "the level has %" G_GINT64_FORMAT
                      " rigid bodies, counting each plank; the limit is %d",
                      count, LEVEL_MAX_BODIES);
}

Vec assembly_local_anchor(const Level *level, const LevelJoint *joint, int end) {
    if (joint->bodies[end] == JOINT_GROUND) {
        return joint->anchors[end];
    }
    const LevelBody *body = level_body(level, (guint)joint->bodies[end]);
    return vec_rotate(vec_sub(joint->anchors[end], body->centre),
                      vec(cos(body->angle), -sin(body->angle)));
}

char *assembly_body_name(const Level *level, guint body) {
    const Assembly *assembly = level_body_assembly(level, body);
    const Entity *entity = level_entity(level, assembly->entity);
    if (!entity->name) {
        return g_strdup_printf("%s%u", entity_kind(entity)->name,
                               level_body(level, body)->glyph_number);
    }
    return assembly->body_count == 1
               ? g_strdup(entity->name)
               : g_strdup_printf("%s%u", entity->name, body - assembly->first_body + 1);
}
