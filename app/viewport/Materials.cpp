#include "app/viewport/Materials.h"

#include "app/scene/figure/Anatomy.h"
#include "app/viewport/GlyphAtlas.h"

#include <OgreHighLevelGpuProgram.h>
#include <OgreHighLevelGpuProgramManager.h>
#include <OgreMaterialManager.h>
#include <OgreTextureUnitState.h>
#include <QFile>

#include <stdexcept>

namespace hrd::app {

namespace {

std::string shaderText(const std::string &name)
{
    QFile file(QString::fromStdString(":/shaders/" + name));
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("the shader " + name + " is missing");
    return file.readAll().toStdString();
}

/// Later triangles cover earlier ones, however far away they are.
Ogre::Pass &withoutDepth(Ogre::Pass &pass)
{
    pass.setDepthCheckEnabled(false);
    pass.setDepthWriteEnabled(false);
    pass.setCullingMode(Ogre::CULL_NONE);
    return pass;
}

Ogre::Pass &blended(Ogre::Pass &pass)
{
    withoutDepth(pass).setSceneBlending(Ogre::SBF_ONE, Ogre::SBF_ONE_MINUS_SOURCE_ALPHA);
    return pass;
}

/// Text lies just in front of a solid, can be hidden by others, and is seen from the front only.
void asDecal(Ogre::Pass &pass)
{
    blended(pass).setDepthCheckEnabled(true);
    pass.setCullingMode(Ogre::CULL_CLOCKWISE);
}

} // namespace

Materials::Materials(OgreRuntime &ogre, const Preset &preset)
    : m_ogre(ogre)
    , m_preset(preset)
{
    addPark();
    addFigures();
    blended(addPass(Layer::Effects, {"flat.vert", "flat.frag", {"TRANSLUCENT"}}))
        .setDepthCheckEnabled(true);
    blended(addPass(Layer::Overlay, {"flat.vert", "flat.frag", {"TRANSLUCENT"}}));
    if (preset.bloom)
        addBloom();
    for (const auto &[layer, material] : m_materials)
        material->load();
}

Materials::~Materials()
{
    for (const auto &[layer, material] : m_materials)
        Ogre::MaterialManager::getSingleton().remove(material);
    for (const Ogre::String &name : m_programs)
        Ogre::HighLevelGpuProgramManager::getSingleton().remove(name, Ogre::RGN_DEFAULT);
}

void Materials::addPark()
{
    const auto shadows =
        m_preset.shadowMap ? std::vector<std::string>{"shadowMap"} : std::vector<std::string>{};
    withoutDepth(addPass(Layer::Sky, {"flat.vert", "flat.frag"}));
    withoutDepth(addPass(Layer::Turf, {"flat.vert", "flat.frag", {"GROUND", "TURF"}, shadows}));
    withoutDepth(addPass(Layer::Ground, {"flat.vert", "flat.frag", {"GROUND"}, shadows}));
    blended(addPass(Layer::Lines, {"flat.vert", "flat.frag", {"GROUND", "LINE"}, shadows}));
    addPass(Layer::Fans, {"fans.vert", "flat.frag"}).setCullingMode(Ogre::CULL_NONE);
    addPass(Layer::Solids, {"solid.vert", "solid.frag", {}, shadows});
    std::vector<std::string> glyphsAndShadows = shadows;
    glyphsAndShadows.emplace_back("glyphs");
    asDecal(addPass(Layer::SignText, {"solid.vert", "solid.frag", {"TEXT"}, glyphsAndShadows}));
    asDecal(addPass(Layer::ScoreboardText,
                    {"flat.vert", "flat.frag", {"TRANSLUCENT", "TEXT"}, {"glyphs"}}));
    if (m_preset.shadowMap)
        addPass(Layer::Solids, {"caster.vert", "caster.frag"}, true)
            .setCullingMode(Ogre::CULL_NONE);
}

void Materials::addFigures()
{
    const std::string joints = "JOINT_ROWS " + std::to_string(3 * scene::jointCount);
    addPass(Layer::Figures, {"figure.vert", "figure.frag", {joints}});
    asDecal(
        addPass(Layer::JerseyText, {"figure.vert", "figure.frag", {joints, "TEXT"}, {"glyphs"}}));
    if (m_preset.outlines) {
        addPass(Layer::Figures, {"figure.vert", "figure.frag", {joints, "OUTLINE"}})
            .setCullingMode(Ogre::CULL_ANTICLOCKWISE);
    }
    if (m_preset.shadowMap) {
        addPass(Layer::Figures, {"figure.vert", "caster.frag", {joints, "CASTER"}}, true)
            .setCullingMode(Ogre::CULL_NONE);
    }
}

void Materials::addBloom()
{
    withoutDepth(
        addPass(Layer::BloomAcross, {"screen.vert", "bloom.frag", {"BLUR_ACROSS"}, {"picture"}}));
    withoutDepth(
        addPass(Layer::BloomDown, {"screen.vert", "bloom.frag", {"BLUR_DOWN"}, {"blurredAcross"}}));
    withoutDepth(
        addPass(Layer::Composite, {"screen.vert", "bloom.frag", {}, {"picture", "blurred"}}));
}

Ogre::String Materials::compile(const std::string &file, const Shaders &shaders,
                                Ogre::GpuProgramType type)
{
    std::string source = "#version 330 core\n";
    source += "#define GLYPH_RANGE " + std::to_string(GlyphAtlas::range) + ".0\n";
    if (type == Ogre::GPT_VERTEX_PROGRAM)
        source += "#define VERTEX_SHADER\n";
    if (m_preset.shadowMap)
        source += "#define SHADOWS\n";
    if (m_preset.bloom)
        source += "#define BLOOM\n";
    for (const std::string &define : shaders.defines)
        source += "#define " + define + "\n";
    m_programs.push_back(m_ogre.uniqueName());
    const Ogre::HighLevelGpuProgramPtr program =
        Ogre::HighLevelGpuProgramManager::getSingleton().createProgram(
            m_programs.back(), Ogre::RGN_DEFAULT, "glsl", type);
    program->setSource(source + shaderText("common.glsl") + shaderText(file));
    program->load();
    if (program->hasCompileError())
        throw std::runtime_error("the shader " + file + " does not compile");
    return m_programs.back();
}

Ogre::Pass &Materials::addPass(Layer layer, const Shaders &shaders, bool caster)
{
    Ogre::MaterialPtr &material = m_materials[layer];
    if (!material) {
        material =
            Ogre::MaterialManager::getSingleton().create(m_ogre.uniqueName(), Ogre::RGN_DEFAULT);
        material->getTechnique(0)->removeAllPasses();
    }
    Ogre::Technique *technique = caster ? material->createTechnique() : material->getTechnique(0);
    if (caster)
        technique->setSchemeName(casterScheme);
    Ogre::Pass &pass = *technique->createPass();
    pass.setLightingEnabled(false);
    pass.setVertexProgram(compile(shaders.vertex, shaders, Ogre::GPT_VERTEX_PROGRAM));
    pass.setFragmentProgram(compile(shaders.fragment, shaders, Ogre::GPT_FRAGMENT_PROGRAM));

    using Parameters = Ogre::GpuProgramParameters;
    const auto vertex = pass.getVertexProgramParameters();
    const auto fragment = pass.getFragmentProgramParameters();
    for (const auto &parameters : {vertex, fragment}) {
        parameters->setIgnoreMissingParams(true);
        m_parameters.push_back(parameters);
    }
    vertex->setNamedAutoConstant("viewProjection", Parameters::ACT_VIEWPROJ_MATRIX);
    vertex->setNamedAutoConstant("joints", Parameters::ACT_WORLD_MATRIX_ARRAY_3x4);
    for (const Ogre::String &sampler : shaders.samplers) {
        fragment->setNamedConstant(sampler, int(pass.getNumTextureUnitStates()));
        Ogre::TextureUnitState *unit = pass.createTextureUnitState();
        unit->setTextureAddressingMode(Ogre::TAM_CLAMP);
        unit->setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
        m_samplers.emplace(sampler, unit);
    }
    return pass;
}

void Materials::bind(const Ogre::String &sampler, const Ogre::TexturePtr &texture)
{
    for (const auto &[name, unit] : m_samplers) {
        if (name == sampler)
            unit->setTexture(texture);
    }
}

} // namespace hrd::app
