#include "app/viewport/GlyphAtlas.h"

#include "app/viewport/DistanceField.h"

#include <QGlyphRun>
#include <QPainterPath>
#include <QTextLayout>

#include "app/fonts/Fonts.h"
#include <algorithm>
#include <utility>
#include <vector>

namespace hrd::app {

namespace {

constexpr int layoutPixelSize = 256;
constexpr double texelsPerCapital = 48;
constexpr int firstAtlasHeight = 128;

// The headline font is condensed. Across a ballpark it reads better wider, and spaced out.
constexpr double headlineWidening = 1.16;
constexpr double headlineSpacingPx = 9;
/// Other scripts are taller than capitals, and would touch the line above. In capital heights.
constexpr double tallestLine = 1.2;

QFont signFont()
{
    loadFonts();
    // Qt would try the substitutes only after Inter.
    QFont font(QStringList("Bebas Neue") << QFont::substitutes("Bebas Neue") << "Inter");
    font.setBold(true);
    font.setPixelSize(layoutPixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// The glyphs of one line, joined and ordered as its script requires. Its baseline is at y = 0.
QList<QGlyphRun> shaped(const QString &text, const QFont &font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    if (QTextLine line = layout.createLine(); line.isValid()) {
        line.setNumColumns(int(text.size()));
        line.setPosition({0, -line.ascent()});
    }
    layout.endLayout();
    return layout.glyphRuns();
}

} // namespace

GlyphAtlas::GlyphAtlas()
    : m_headline(QRawFont::fromFont(signFont()))
    , m_capitalPx(m_headline.isValid() ? m_headline.capHeight() : layoutPixelSize)
    , m_image(largest.width(), firstAtlasHeight, QImage::Format_Grayscale8)
{
    m_image.fill(Qt::black);
}

bool GlyphAtlas::canDraw(const QString &text)
{
    // In every font, glyph 0 is the box for a missing character.
    return std::ranges::none_of(shaped(text, signFont()), [](const QGlyphRun &run) {
        return run.glyphIndexes().contains(0U);
    });
}

scene::TextLayout GlyphAtlas::layOut(const std::string &text)
{
    const QString line = QString::fromStdString(text).simplified();
    const bool headline = !m_headline.glyphIndexesForString(line).contains(0U);
    QFont font = signFont();
    if (headline) {
        font.setLetterSpacing(QFont::AbsoluteSpacing, headlineSpacingPx);
        font.setWordSpacing(2 * headlineSpacingPx);
    }

    std::vector<std::pair<QRectF, QRectF>> quadsAndTexels;
    QRectF ink;
    for (const QGlyphRun &run : shaped(line, font)) {
        const QList<quint32> glyphs = run.glyphIndexes();
        const QList<QPointF> origins = run.positions();
        for (qsizetype index = 0; index < glyphs.size(); ++index) {
            if (const std::optional<Entry> &entry = entryOf(run.rawFont(), glyphs[index])) {
                const QPointF origin = origins[index] / m_capitalPx;
                quadsAndTexels.emplace_back(entry->quad.translated(origin), entry->texels);
                ink |= entry->ink.translated(origin);
            }
        }
    }
    if (ink.isEmpty())
        return {};

    const scene::Vec2 middle(ink.center().x(), headline ? -0.5 : ink.center().y());
    const double shrink = std::min(1.0, tallestLine / ink.height());
    const scene::Vec2 scale =
        headline ? scene::Vec2(headlineWidening, -1) : scene::Vec2(shrink, -shrink);
    const auto vec = [](QPointF point) { return scene::Vec2(point.x(), point.y()); };
    scene::TextLayout layout{.width = ink.width() * scale.x};
    for (const auto &[quad, texels] : quadsAndTexels) {
        layout.glyphs.push_back({(vec(quad.bottomLeft()) - middle) * scale,
                                 (vec(quad.topRight()) - middle) * scale, vec(texels.bottomLeft()),
                                 vec(texels.topRight())});
    }
    return layout;
}

const std::optional<GlyphAtlas::Entry> &GlyphAtlas::entryOf(const QRawFont &font, quint32 glyph)
{
    const auto [found, isNew] = m_entries.try_emplace({font.familyName(), font.styleName(), glyph});
    if (isNew && glyph != 0)
        found->second = add(font.pathForGlyph(glyph));
    return found->second;
}

std::optional<GlyphAtlas::Entry> GlyphAtlas::add(const QPainterPath &outline)
{
    const double scale = texelsPerCapital / m_capitalPx;
    QPainterPath shape = QTransform::fromScale(scale, scale).map(outline);
    shape.setFillRule(Qt::WindingFill);
    const QRectF ink = shape.boundingRect();
    constexpr int margin = range / 2 + 1;
    const QRect box = ink.toAlignedRect().adjusted(-margin, -margin, margin, margin);
    const std::optional<QPoint> corner = ink.isEmpty() ? std::nullopt : allocate(box.size());
    if (!corner)
        return std::nullopt;

    const QImage field = distanceField(shape.translated(-box.topLeft()), box.size(), range);
    for (int y = 0; y < field.height(); ++y)
        std::copy_n(field.scanLine(y), field.width(),
                    m_image.scanLine(corner->y() + y) + corner->x());
    const QTransform toCapitals = QTransform::fromScale(1 / texelsPerCapital, 1 / texelsPerCapital);
    return Entry{{*corner, box.size()}, toCapitals.mapRect(QRectF(box)), toCapitals.mapRect(ink)};
}

std::optional<QPoint> GlyphAtlas::allocate(QSize size)
{
    const bool fitsRow = m_row.width() + size.width() <= largest.width();
    const QRect place(
        fitsRow ? QPoint(m_row.width(), m_row.y()) : QPoint(0, m_row.y() + m_row.height()), size);
    if (!QRect({}, largest).contains(place))
        return std::nullopt;
    m_row = fitsRow ? m_row | place : place;
    // The part of a copy that lies outside the original is black.
    while (!m_image.rect().contains(place))
        m_image = m_image.copy(0, 0, m_image.width(), 2 * m_image.height());
    return place.topLeft();
}

} // namespace hrd::app
