#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace hrd::app {

/// Turns a list of views into a model whose delegates outlive a change, and so keep their focus and
/// can animate it. Each delegate gets its view as `card`.
class ViewListModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantList of READ of WRITE setOf NOTIFY ofChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] QVariantList of() const { return m_cards; }
    void setOf(const QVariantList &cards);

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void ofChanged();

private:
    QVariantList m_cards;
};

} // namespace hrd::app
