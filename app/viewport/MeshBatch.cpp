#include "app/viewport/MeshBatch.h"

#include <OgreHardwareBufferManager.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include <bit>
#include <cstddef>

namespace hrd::app {

Ogre::Matrix4 toOgre(const scene::Transform &transform)
{
    Ogre::Matrix4 matrix;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column)
            matrix[row][column] = float(transform[column][row]);
    }
    return matrix;
}

MeshBatch::MeshBatch(Ogre::SceneManager &world, const Materials &materials, Layer layer)
    : m_node(world.getRootSceneNode()->createChildSceneNode())
{
    using scene::Vertex;
    Ogre::VertexDeclaration &layout = *m_vertices.vertexDeclaration;
    layout.addElement(0, offsetof(Vertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
    layout.addElement(0, offsetof(Vertex, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
    layout.addElement(0, offsetof(Vertex, paint), Ogre::VET_UBYTE4_NORM, Ogre::VES_DIFFUSE);
    layout.addElement(0, offsetof(Vertex, tag), Ogre::VET_FLOAT1, Ogre::VES_TEXTURE_COORDINATES);
    layout.addElement(0, offsetof(Vertex, texel), Ogre::VET_USHORT2, Ogre::VES_TEXTURE_COORDINATES,
                      1);
    mRenderOp.vertexData = &m_vertices;
    mRenderOp.indexData = &m_indices;
    mBox.setInfinite();

    SimpleRenderable::setMaterial(materials.of(layer));
    MovableObject::setRenderQueueGroup(Ogre::uint8(Ogre::RENDER_QUEUE_MAIN + int(layer)));
    setVisibilityFlags(maskOf(layer));
    setVisible(false);
    m_node->attachObject(this);
}

MeshBatch::~MeshBatch()
{
    m_node->getCreator()->destroySceneNode(m_node);
}

void MeshBatch::load(const scene::Mesh &mesh)
{
    setVisible(!mesh.indices.empty());
    m_indices.indexCount = mesh.indices.size();
    if (mesh.indices.empty())
        return;
    // A mesh that is loaded again is one that changes, and gets room to grow.
    const bool again = m_indices.indexBuffer != nullptr;
    const auto room = [&](std::size_t count) { return again ? std::bit_ceil(count) : count; };
    const auto usage = again ? Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY
                             : Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY;
    auto &buffers = Ogre::HardwareBufferManager::getSingleton();
    Ogre::VertexBufferBinding &binding = *m_vertices.vertexBufferBinding;
    if (!again || binding.getBuffer(0)->getNumVertices() < mesh.vertices.size()) {
        binding.setBinding(0, buffers.createVertexBuffer(sizeof(scene::Vertex),
                                                         room(mesh.vertices.size()), usage));
    }
    if (!again || m_indices.indexBuffer->getNumIndexes() < mesh.indices.size()) {
        m_indices.indexBuffer = buffers.createIndexBuffer(Ogre::HardwareIndexBuffer::IT_32BIT,
                                                          room(mesh.indices.size()), usage);
    }
    m_vertices.vertexCount = mesh.vertices.size();
    binding.getBuffer(0)->writeData(0, mesh.vertices.size() * sizeof(scene::Vertex),
                                    mesh.vertices.data(), true);
    m_indices.indexBuffer->writeData(0, mesh.indices.size() * sizeof(std::uint32_t),
                                     mesh.indices.data(), true);
}

void MeshBatch::setBounds(const scene::Mesh &mesh, float marginFt)
{
    mBox.setNull();
    for (const scene::Vertex &vertex : mesh.vertices)
        mBox.merge(toOgre(scene::Vec(vertex.position)));
    if (mBox.isFinite())
        mBox.setExtents(mBox.getMinimum() - marginFt, mBox.getMaximum() + marginFt);
    m_node->needUpdate();
}

void MeshBatch::pose(const scene::Skeleton &skeleton)
{
    m_joints.clear();
    for (const scene::Transform &joint : skeleton.joints)
        m_joints.push_back(toOgre(joint));
    // Only a flipped bat gets further than this from the hips. A robber is five times life size.
    const auto reachFt =
        float(std::max(12.0, 5 * glm::length(scene::Vec(skeleton[scene::Joint::Hips][0]))));
    const Ogre::Vector3 hips = toOgre(skeleton.positionOf(scene::Joint::Hips));
    mBox.setExtents(hips - reachFt, hips + reachFt);
    mBox.merge(toOgre(skeleton.positionOf(scene::Joint::Bat)));
    m_node->needUpdate();
}

void MeshBatch::getWorldTransforms(Ogre::Matrix4 *transforms) const
{
    std::ranges::copy(m_joints, transforms);
}

unsigned short MeshBatch::getNumWorldTransforms() const
{
    return static_cast<unsigned short>(m_joints.size());
}

} // namespace hrd::app
