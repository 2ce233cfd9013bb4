#include "app/viewport/Stage.h"

#include "app/drawing/Uniforms.h"
#include "app/scene/figure/FigureMesh.h"
#include "app/viewport/SignText.h"
#include "game/core/Overloaded.h"

#include <OgreCamera.h>
#include <OgreRoot.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include <utility>

namespace hrd::app {

namespace {

/// Enough for everyone on the field and in the lobby, so that a change of act builds few figures.
constexpr std::size_t figuresCached = 16;

Ogre::Camera *addCamera(Ogre::SceneManager &world, const Ogre::String &name)
{
    Ogre::Camera *camera = world.createCamera(name);
    world.getRootSceneNode()->createChildSceneNode()->attachObject(camera);
    return camera;
}

void placeCamera(Ogre::Camera &camera, const scene::Lens &lens)
{
    camera.getParentSceneNode()->setPosition(toOgre(lens.eye()));
    camera.getParentSceneNode()->setOrientation(
        Ogre::Quaternion(toOgre(lens.right()), toOgre(lens.up()), toOgre(-lens.forward())));
}

scene::Mesh transparentTriangle(const scene::Lens &lens)
{
    scene::Mesh mesh;
    for (const scene::Vec &corner : {scene::Vec(0), lens.right(), lens.up()})
        mesh.add(lens.eye() + 10.0 * lens.forward() + corner, scene::paints::clear);
    mesh.fillFrom(0);
    return mesh;
}

} // namespace

void Stage::DestroyWorld::operator()(Ogre::SceneManager *world) const
{
    Ogre::Root::getSingleton().destroySceneManager(world);
}

Stage::Stage(OgreRuntime &ogre, const Preset &preset)
    : m_preset(preset)
    , m_materials(ogre, preset)
    , m_text(ogre, m_materials)
    , m_world(ogre.root().createSceneManager())
    , m_camera(addCamera(*m_world, "eye"))
    , m_sunCamera(addCamera(*m_world, "sun"))
    , m_scoreboardText(*m_world, m_materials, Layer::ScoreboardText)
    , m_props(*m_world, m_materials, Layer::Solids)
    , m_boards(*m_world, m_materials, Layer::Solids)
    , m_sky(*m_world, m_materials, Layer::Sky)
    , m_effects(*m_world, m_materials, Layer::Effects)
    , m_overlay(*m_world, m_materials, Layer::Overlay)
{
    m_camera->setFarClipDistance(float(farPlaneFt));
    m_sunCamera->setProjectionType(Ogre::PT_ORTHOGRAPHIC);
    m_sunCamera->setNearClipDistance(1);
    m_sunCamera->setFarClipDistance(2 * sunDistanceFt);
    if (preset.bloom) {
        for (const Layer layer : {Layer::BloomAcross, Layer::BloomDown, Layer::Composite})
            m_fullScreenPasses.push_back(batchOf(screenTriangle(), layer));
    }
}

std::unique_ptr<MeshBatch> Stage::batchOf(const scene::Mesh &mesh, Layer layer)
{
    auto batch = std::make_unique<MeshBatch>(*m_world, m_materials, layer);
    batch->load(mesh);
    return batch;
}

void Stage::setPark(const Park &park, const std::vector<Pitcher> &pitchers)
{
    m_park.clear();
    m_words = app::signWords(park, pitchers);
    for (const std::string &text :
         {m_words.inning, m_words.outs, m_words.goal, m_words.feet, m_words.mult, m_words.wall,
          m_words.roof, m_words.closed, m_words.mark, m_words.clearBy,
          std::string("0123456789.+-xMBT")})
        m_text.preload(text);
    Park named = park;
    named.name = m_words.nameOf(park.name);
    const scene::ParkModel model = scene::modelOf(named, m_preset.park);
    m_park.push_back(batchOf(model.turf, Layer::Turf));
    m_park.push_back(batchOf(model.ground, Layer::Ground));
    m_park.push_back(batchOf(model.lines, Layer::Lines));
    for (const scene::Mesh &solid : model.solids)
        m_park.emplace_back(batchOf(solid, Layer::Scenery))->setBounds(solid, 0);
    m_park.push_back(batchOf(m_text.of(model.labels), Layer::SignText));
    for (const scene::Mesh &fans : model.fans)
        m_park.emplace_back(batchOf(fans, Layer::Fans))->setBounds(fans, 10);
}

void Stage::show(const scene::Scene &scene, scene::Vec2 sizePx, double ambientSeconds)
{
    const scene::Lens lens(scene.shot, sizePx);
    aimCamera(lens, sizePx);
    if (m_preset.shadowMap)
        aimSun(scene, lens);
    showActors(scene.actors);
    if (scene.labels != m_scoreboardLabels) {
        m_scoreboardLabels = scene.labels;
        m_scoreboardText.load(m_text.of(scene.labels));
    }
    if (scene.props != m_propsShown) {
        m_propsShown = scene.props;
        m_props.load(scene.props);
    }
    if (scene.boards != m_boardsShown) {
        m_boardsShown = scene.boards;
        m_boards.load(scene.boards);
    }
    m_text.uploadAtlas();
    m_sky.load(scene.sky);
    m_effects.load(scene.effects);
    // Drivers finish compiling at a material's first use, which must not wait for the first pitch.
    const bool first = !std::exchange(m_hasShown, true);
    if (first && scene.overlay.indices.empty())
        m_overlay.load(transparentTriangle(lens));
    else
        m_overlay.load(scene.overlay);
    for (const Uniform &uniform : uniformsOf(scene, lens, ambientSeconds)) {
        std::visit(
            Overloaded{[&](double number) { m_materials.set(uniform.name, float(number)); },
                       [&](const glm::dvec4 &four) {
                           m_materials.set(uniform.name,
                                           Ogre::Vector4(float(four.x), float(four.y),
                                                         float(four.z), float(four.w)));
                       },
                       [&](const auto &value) { m_materials.set(uniform.name, toOgre(value)); }},
            uniform.value);
    }
}

void Stage::showActors(const std::vector<scene::Actor> &actors)
{
    std::list<FigureBatches> onStage;
    for (const scene::Actor &actor : actors) {
        const auto kept = std::ranges::find(m_figures, actor.costume, &FigureBatches::costume);
        if (kept != m_figures.end()) {
            onStage.splice(onStage.end(), m_figures, kept);
        } else {
            onStage.push_back(
                {actor.costume,
                 batchOf(figureMesh(actor.costume, m_preset.figureSides), Layer::Figures),
                 batchOf(m_text.jerseyNumberOf(actor.costume), Layer::JerseyText)});
        }
        for (MeshBatch *batch : {onStage.back().body.get(), onStage.back().number.get()}) {
            batch->pose(actor.skeleton);
            batch->setVisible(!batch->isEmpty());
        }
    }
    for (const FigureBatches &idle : m_figures) {
        idle.body->setVisible(false);
        idle.number->setVisible(false);
    }
    m_figures.splice(m_figures.begin(), onStage);
    m_figures.resize(std::min(m_figures.size(), std::max(figuresCached, actors.size())));
}

void Stage::aimCamera(const scene::Lens &lens, scene::Vec2 sizePx)
{
    placeCamera(*m_camera, lens);
    m_camera->setFOVy(Ogre::Degree(float(lens.verticalFovDeg())));
    m_camera->setAspectRatio(float(sizePx.x / sizePx.y));
    m_camera->setNearClipDistance(float(lens.nearPlaneFt()));
}

void Stage::aimSun(const scene::Scene &scene, const scene::Lens &lens)
{
    const SunView sun = sunViewOf(scene, lens);
    placeCamera(*m_sunCamera, sun.lens);
    m_sunCamera->setOrthoWindow(float(2 * sun.radiusFt), float(2 * sun.radiusFt));
}

} // namespace hrd::app
