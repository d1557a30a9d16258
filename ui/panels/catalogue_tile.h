#pragma once

#include <QImage>
#include <QString>
#include <functional>

namespace scurry {

/// One thing that the catalogue dock offers.
struct CatalogueTile {
    QString key;  ///< A kind; or, with a colon in it, one of the user's own models or library pieces.
    QString name;
    QString category;
    QString words;  ///< More by which a search finds it.
    QString tip;
    std::function<QImage(int pixels)> picture;  ///< Called when it first comes into view.
};

inline bool is_own_key(const QString& key) {
    return key.contains(':');
}

}  // namespace scurry
