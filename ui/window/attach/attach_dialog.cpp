#include "ui/window/attach/attach_dialog.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include "core/io/files/files.h"
#include "core/link/listing.h"
#include "ui/theme/theme.h"
#include "ui/theme/to_qt.h"

namespace scurry {
namespace {

constexpr int kMillisecondsBetweenListings = 1000;
constexpr QSize kAttachDialogSize{460, 280};

}  // namespace

AttachDialog::AttachDialog(QWidget* parent)
    : QDialog(parent), games_(new QListWidget), hint_(theme::label({}, "muted")), socket_(new QLineEdit) {
    setWindowTitle(tr("Attach to a game"));
    resize(kAttachDialogSize);
    games_->setObjectName("attach_games");
    games_->setToolTip(tr("Your games that offer a run"));
    hint_->setWordWrap(true);
    socket_->setObjectName("attach_socket");
    socket_->setToolTip(tr("Type the path of one that is not listed, such as a socket that ssh forwards"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* attach = buttons->addButton(tr("Attach"), QDialogButtonBox::AcceptRole);
    attach->setDefault(true);
    attach->setEnabled(false);
    auto* form = new QFormLayout(this);
    form->addRow(hint_);
    form->addRow(games_);
    form->addRow(tr("Socket"), socket_);
    form->addRow(buttons);

    connect(games_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) socket_->setText(listed_.at(row));
    });
    connect(games_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(socket_, &QLineEdit::textChanged, attach,
            [attach](const QString& text) { attach->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list_games();
    startTimer(kMillisecondsBetweenListings);
}

std::filesystem::path AttachDialog::socket() const {
    QString path = socket_->text().trimmed();
    if (path.startsWith("~/")) path.replace(0, 1, QDir::homePath());
    return path_from_utf8(path.toStdString());
}

void AttachDialog::timerEvent(QTimerEvent* /*event*/) {
    list_games();
}

void AttachDialog::list_games() {
    const Result<std::vector<std::filesystem::path>> found = link::listed_games();
    QStringList sockets;
    QStringList names;
    for (const std::filesystem::path& game : found.value_or(std::vector<std::filesystem::path>{})) {
        sockets << qt_text(to_utf8(game));
        names << qt_text(link::name_of_game(game));
    }
    const QString hint = sockets.isEmpty() ? tr("No game is running. One is listed here once it calls scurry_offer.")
                                           : tr("Running games");
    hint_->setText(found ? hint : qt_text(found.error().message()));
    if (sockets == listed_) return;
    games_->clear();
    listed_ = sockets;
    games_->addItems(names);
    games_->setCurrentRow(socket_->text().isEmpty() ? 0 : static_cast<int>(sockets.indexOf(socket_->text())));
}

}  // namespace scurry
