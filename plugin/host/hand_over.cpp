#include "plugin/host/hand_over.h"

#include <QCryptographicHash>
#include <QLocalServer>
#include <QLocalSocket>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace duskline::host {

namespace {

constexpr int patience = 2000; // Milliseconds.

QString address() {
    const QByteArray display = qgetenv("WAYLAND_DISPLAY") + qgetenv("DISPLAY");
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/duskline-" +
           QCryptographicHash::hash(display, QCryptographicHash::Sha256).toHex().left(8);
}

bool connects(QLocalSocket& socket) {
    socket.connectToServer(address());
    return socket.waitForConnected(patience);
}

} // namespace

bool handOver(const QString& file) {
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY); // Or the open editor could only flash its button.
#endif
    QLocalSocket socket;
    return connects(socket) && socket.write(file.toUtf8().toPercentEncoding() + '\n') > 0 &&
           socket.waitForBytesWritten(patience);
}

void takeHandOvers(QObject* owner, const std::function<void(const QString& file)>& open) {
    if (QLocalSocket other; connects(other))
        return;
    QLocalServer::removeServer(address()); // One that was killed leaves its socket.
    auto* server = new QLocalServer(owner);
    server->setSocketOptions(QLocalServer::UserAccessOption);
    server->listen(address());
    QObject::connect(server, &QLocalServer::newConnection, owner, [=] {
        QLocalSocket* socket = server->nextPendingConnection();
        QObject::connect(
            socket, &QLocalSocket::disconnected, owner,
            [=] {
                const QByteArray line = socket->readLine();
                socket->deleteLater();
                if (line.endsWith('\n'))
                    open(QString::fromUtf8(QByteArray::fromPercentEncoding(line.chopped(1))));
            },
            Qt::QueuedConnection);
    });
}

} // namespace duskline::host
