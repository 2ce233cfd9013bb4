#pragma once

#include "app/scene/figure/Skeleton.h"
#include "app/scene/shapes/Mesh.h"
#include "app/viewport/Materials.h"

#include <OgreSimpleRenderable.h>

namespace hrd::app {

/// A layer's bit in a view's visibility mask.
[[nodiscard]] constexpr std::uint32_t maskOf(Layer layer)
{
    return 1U << unsigned(layer);
}

/// A mesh on the GPU, drawn in one call for as long as this lives.
class MeshBatch : public Ogre::SimpleRenderable
{
public:
    MeshBatch(Ogre::SceneManager &world, const Materials &materials, Layer layer);
    ~MeshBatch() override;
    Q_DISABLE_COPY_MOVE(MeshBatch)

    /// The buffers are kept when they are large enough, so this is cheap to do for every frame.
    void load(const scene::Mesh &mesh);
    /// Lets a camera skip the mesh when it is out of view. No vertex may move over `marginFt`.
    void setBounds(const scene::Mesh &mesh, float marginFt);
    [[nodiscard]] bool isEmpty() const { return m_indices.indexCount == 0; }
    void pose(const scene::Skeleton &skeleton);

    void getWorldTransforms(Ogre::Matrix4 *transforms) const override;
    [[nodiscard]] unsigned short getNumWorldTransforms() const override;
    [[nodiscard]] Ogre::Real getSquaredViewDepth(const Ogre::Camera *) const override { return 0; }
    [[nodiscard]] Ogre::Real getBoundingRadius() const override { return 0; }

private:
    Ogre::SceneNode *m_node;
    Ogre::VertexData m_vertices;
    Ogre::IndexData m_indices;
    std::vector<Ogre::Matrix4> m_joints{Ogre::Matrix4::IDENTITY};
};

[[nodiscard]] Ogre::Matrix4 toOgre(const scene::Transform &transform);

[[nodiscard]] inline Ogre::Vector3 toOgre(const scene::Vec &point)
{
    return {float(point.x), float(point.y), float(point.z)};
}

} // namespace hrd::app
