#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"

#include <QStringList>

#include <memory>

namespace hrd::app {

/// Each mistake in a content folder, as "file: field: cause". An empty `dir` is the built-in
/// content.
[[nodiscard]] QStringList checkContent(const QString &dir);

/// The same for mistakes that do not stop the content from loading: a key that appears twice, or an
/// `art` that names no picture.
[[nodiscard]] QStringList contentWarnings(const QString &dir);

/// Throws FileError with the first mistake.
[[nodiscard]] std::shared_ptr<const Content> loadContent(const QString &dir = {});

/// A hash of the content's values. White space and the order of keys in its files do not affect it.
[[nodiscard]] std::string contentHash(const Content &content);

} // namespace hrd::app
