#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

// A view is a plain value that QML reads: a screen's worth of state, worked out afresh from what is
// shown. Comparing it with the last one decides whether QML is notified.

/// Goes first in a view's struct. QML requires a value type's name to start in lower case.
#define HRD_VIEW(Type, qmlName)                                                                    \
    Q_GADGET                                                                                       \
    QML_VALUE_TYPE(qmlName)                                                                        \
public:                                                                                            \
    bool operator==(const Type &) const = default;

#define HRD_FIELD(Type, name)                                                                      \
    Q_PROPERTY(Type name MEMBER name CONSTANT FINAL)                                               \
    Type name{};

namespace hrd::app {

/// The view of each element, as a list that QML can read.
template <typename Range, typename Viewer>
[[nodiscard]] QVariantList viewsOf(const Range &range, Viewer viewOf)
{
    QVariantList views;
    for (const auto &element : range)
        views << QVariant::fromValue(viewOf(element));
    return views;
}

/// Stores `value`, and emits the signal if that changed anything.
template <typename Owner, typename Value>
void publish(Owner *owner, Value &stored, std::type_identity_t<Value> value,
             void (Owner::*changed)())
{
    if (stored == value)
        return;
    stored = std::move(value);
    (owner->*changed)();
}

} // namespace hrd::app
