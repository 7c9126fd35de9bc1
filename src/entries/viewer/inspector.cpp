// What the inspector, a module of its own, needs to know of the viewer.

#include "core/base_color.h"
#include "core/json.h"
#include "state.h"

namespace shadelab::bridge {

EXPORT Json<"PictureFacts"> describePicture(bool isDraft) {
    const auto& settings = viewer().scene.settings;
    const Model& model = viewer().scene.model;
    JsonWriter json;
    json.beginObject().key("triangles").number(isDraft ? model.draft.triangleCount() : model.facts.triangles);
    const Material material = model.materials.empty() ? Material{} : model.materials[0];
    json.key("color").vector(chooseMaterialColor(settings, material)).key("textures").beginArray();
    for (const ModeDescription* mode : listShownModes(settings)) {
        for (const auto& [name, texture] : viewer().renderer().mode(*mode).listTextures()) {
            json.beginObject().key("name").text(name).key("id").number(texture->id());
            json.key("format").number(texture->format()).key("size").vector(texture->size()).endObject();
        }
    }
    return json.endArray().endObject();
}

}  // namespace shadelab::bridge
