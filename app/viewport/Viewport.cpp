#include "app/viewport/Viewport.h"

#include "app/scene/Plate.h"
#include "app/viewport/CopyNode.h"
#include "app/viewport/Graphics.h"
#include "app/viewport/Renderer.h"

#include <QQuickWindow>
#include <QSGSimpleTextureNode>
#include <spdlog/spdlog.h>

#include <stdexcept>
#include <utility>

namespace hrd::app {

namespace {

const Preset &presetFor(Viewport::Quality quality)
{
    return quality == Viewport::Quality::Low      ? lowPreset
           : quality == Viewport::Quality::Medium ? mediumPreset
                                                  : highPreset;
}

} // namespace

Viewport::Viewport(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

Viewport::~Viewport() = default;

void Viewport::setContent(std::shared_ptr<const Content> content)
{
    m_content = std::move(content);
    requestFrame();
}

void Viewport::setMomentSource(std::function<Moment()> source)
{
    m_momentSource = std::move(source);
    requestFrame();
}

void Viewport::setQuality(Quality quality)
{
    if (std::exchange(m_quality, quality) == quality)
        return;
    emit qualityChanged();
    requestFrame();
}

QRectF Viewport::plateZone() const
{
    const scene::PixelBox box = scene::zoneInPicture({width(), height()});
    return {QPointF(box.topLeft.x, box.topLeft.y), QPointF(box.bottomRight.x, box.bottomRight.y)};
}

double Viewport::positionAt(double x) const
{
    return scene::positionUnder(x, {width(), height()});
}

void Viewport::requestFrame()
{
    if (canBeSeen())
        polish();
}

bool Viewport::canBeSeen() const
{
    return isVisible() && window() && window()->isVisible() && window()->isExposed()
           && window()->visibility() != QWindow::Minimized;
}

void Viewport::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickItem::geometryChange(now, before);
    polish();
}

// Runs on the GUI thread, just before the scene graph takes the frame.
void Viewport::updatePolish()
{
    if (!canBeSeen() || !m_content || !m_momentSource || !m_failure.isEmpty())
        return;
    const QSize pixels = (size() * window()->effectiveDevicePixelRatio()).toSize();
    if (pixels.isEmpty())
        return;
    const Moment moment = m_momentSource();
    try {
        if (window()->rendererInterface()->graphicsApi() != QSGRendererInterface::OpenGL)
            throw std::runtime_error("Qt Quick has been set to draw without OpenGL");
        if (!m_renderer)
            m_renderer = std::make_unique<Renderer>();
        m_renderer->draw(m_content, moment, presetFor(m_quality), pixels);
    } catch (const std::exception &error) {
        spdlog::error("The park cannot be drawn: {}", error.what());
        m_failure = graphicsProblem();
        if (m_failure.isEmpty())
            m_failure = tr("The park cannot be drawn: %1.").arg(error.what());
        emit failureChanged();
    }
    update();
}

// Runs on the render thread while the GUI thread is blocked, so the picture needs no lock.
QSGNode *Viewport::updatePaintNode(QSGNode *previous, UpdatePaintNodeData * /*data*/)
{
    if (!m_renderer || !m_failure.isEmpty()) {
        delete previous;
        return nullptr;
    }
    const Picture &picture = m_renderer->picture();
    QOpenGLContext::currentContext()->extraFunctions()->glWaitSync(picture.done, 0,
                                                                   GL_TIMEOUT_IGNORED);
    if (drawsInSoftware()) {
        const double ratio = window()->effectiveDevicePixelRatio();
        auto *copy = previous ? static_cast<CopyNode *>(previous) : new CopyNode(*window());
        copy->show(picture.texture, picture.done, picture.size,
                   {(mapToScene({0, 0}) * ratio).toPoint(), (size() * ratio).toSize()},
                   qRound(window()->height() * ratio));
        return copy;
    }
    auto *node =
        previous ? static_cast<QSGSimpleTextureNode *>(previous) : new QSGSimpleTextureNode;
    node->setOwnsTexture(true);
    node->setTexture(
        QNativeInterface::QSGOpenGLTexture::fromNative(picture.texture, window(), picture.size));
    node->setRect(boundingRect());
    return node;
}

} // namespace hrd::app
