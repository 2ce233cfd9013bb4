#pragma once

#include "app/show/Moment.h"
#include "game/content/Content.h"

#include <QQuickItem>

#include <functional>
#include <memory>

namespace hrd::app {

class Renderer;

/// Shows the stage as an ordinary item, so QML can lie on top of it. It draws a frame when asked
/// to, and only while it can be seen. It must not be turned, scaled, clipped or faded.
class Viewport : public QQuickItem
{
    Q_OBJECT
    Q_PROPERTY(Quality quality READ quality WRITE setQuality NOTIFY qualityChanged)
    /// Why nothing can be drawn, as one sentence. Empty while all is well.
    Q_PROPERTY(QString failure READ failure NOTIFY failureChanged)

public:
    enum class Quality { Low, Medium, High };
    Q_ENUM(Quality)

    explicit Viewport(QQuickItem *parent = nullptr);
    ~Viewport() override;
    Q_DISABLE_COPY_MOVE(Viewport)

    void setContent(std::shared_ptr<const Content> content);
    /// `source` is called once for each frame that is drawn, on the GUI thread.
    void setMomentSource(std::function<Moment()> source);

    [[nodiscard]] Quality quality() const { return m_quality; }
    void setQuality(Quality quality);
    [[nodiscard]] QString failure() const { return m_failure; }
    /// The strike zone as the batter's camera sees it, in this item's coordinates.
    [[nodiscard]] QRectF plateZone() const;

    /// The batter's position, from −1 to 1, that puts the sweet spot under a pointer at `x`.
    [[nodiscard]] double positionAt(double x) const;
    void requestFrame();

signals:
    void qualityChanged();
    void failureChanged();

protected:
    void geometryChange(const QRectF &now, const QRectF &before) override;
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *previous, UpdatePaintNodeData *data) override;

private:
    [[nodiscard]] bool canBeSeen() const;

    std::shared_ptr<const Content> m_content;
    std::function<Moment()> m_momentSource;
    Quality m_quality = Quality::Low;
    QString m_failure;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace hrd::app
