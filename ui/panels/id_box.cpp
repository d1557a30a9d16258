#include "ui/panels/id_box.h"

#include "ui/theme/to_qt.h"

#include <QAbstractItemView>

namespace scurry {

IdBox::IdBox(const char* name, Options options, const std::function<void(const std::string&)>& choose)
    : Field(name), options_(std::move(options)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setStyleSheet("combobox-popup: 0");
    connect(this, &QComboBox::activated, this, [this, choose] {
        choose(currentData().toString().toStdString());
        window()->setFocus();
    });
}

void IdBox::show_option(const Option& option) {
    // A run that plays refreshes its page at every tick.
    if (view()->isVisible()) return;
    const QString id = qt_text(option.id);
    const QString name = qt_text(option.name);
    if (count() == 1 && itemData(0) == id && itemText(0) == name) return;
    clear();
    addItem(name, id);
}

void IdBox::showPopup() {
    const QVariant shown = currentData();
    const QString name = currentText();
    clear();
    for (const Option& option : options_()) addItem(qt_text(option.name), qt_text(option.id));
    if (findData(shown) < 0) insertItem(0, name, shown);
    setCurrentIndex(findData(shown));
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

}  // namespace scurry
