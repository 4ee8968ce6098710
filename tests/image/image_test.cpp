#include "base/files.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QImage>
#include <QProcess>

#include <zlib.h>

using namespace duskline;
using namespace duskline::test;

namespace {

Image decodedByQt(const QString& file) {
    const QImage image(file);
    return paint(image.width(), image.height(), [&](int x, int y) {
        const QColor color = image.pixelColor(x, y);
        return Rgba{color.red(), color.green(), color.blue(), color.alpha()};
    });
}

// Qt 6.4 garbles 16-bit PNGs that have a colour key, so it cannot be the judge of a PNG suite.
Image decodedByImageMagick(const QString& file, int width, int height) {
    QProcess convert;
    convert.start("convert", {file, "-set", "colorspace", "sRGB", "-depth", "8", "rgba:-"});
    convert.waitForFinished();
    const QByteArray bytes = convert.readAllStandardOutput();
    Image image(width, height);
    if (std::size_t(bytes.size()) != image.rgba.size())
        throw std::runtime_error("ImageMagick's convert gave no picture of that size");
    std::ranges::copy(bytes, image.rgba.begin());
    return image;
}

Image gradient() {
    return paint(37, 21, [](int x, int y) { return Rgba{x * 6, y * 12, 90, 255}; });
}

} // namespace

class ImageTest : public QObject {
    Q_OBJECT

private slots:
    void pngsGoBothWaysUnchanged() {
        Scratch scratch;
        const Image image = paint(9, 7, [](int x, int y) {
            return Rgba{x * 28, y * 36, 5, x * y * 5};
        });
        QVERIFY(loadImage(scratch.write("in.png", image)) == image);
        savePng(image, scratch.path("out.png"));
        QVERIFY(decodedByQt(scratch.qtPath("out.png")) == image);
    }

    void aJpegIsKnownByItsContent() {
        Scratch scratch;
        scratch.write("a.jpg", gradient());
        const Image misnamed = loadImage(scratch.write("a.png", scratch.read("a.jpg")));
        QCOMPARE_LE(worstDifference(misnamed, gradient()), 6);
    }

    void damagedFilesAreRefusedByName() {
        Scratch scratch;
        for (const std::string name : {"a.png", "a.jpg"}) {
            scratch.write(name, gradient());
            const std::string whole = scratch.read(name);
            for (std::size_t length = 0; length + 20 < whole.size(); length += 7)
                VERIFY_CONTAINS(errorOf([&] { decodeImage(whole.substr(0, length), name); }),
                                QString::fromStdString(name + ": "));
        }
        VERIFY_CONTAINS(errorOf([] { decodeImage("GIF89a", "a.gif"); }), "not a PNG or JPEG");
        VERIFY_CONTAINS(errorOf([] { decodeImage("version https://git-lfs.github.com/", "a"); }),
                        "LFS");
    }

    void aHugePictureIsRefusedBeforeItIsDecoded() {
        Scratch scratch;
        scratch.write("a.png", gradient());
        std::string bytes = scratch.read("a.png");
        bytes[17] = bytes[21] = 1; // Adds 65,536 to the width and the height in the header.
        const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(&bytes[12]), 17);
        for (std::size_t i = 0; i < 4; ++i)
            bytes[29 + i] = char(sum >> (24 - 8 * i));
        VERIFY_CONTAINS(errorOf([&] { decodeImage(bytes, "a.png"); }),
                        "65573x65557 pixels, past the limit");
    }

    void everyCorpusImageMatchesImageMagick() {
        const QString corpus = qEnvironmentVariable("DUSKLINE_CORPUS");
        if (corpus.isEmpty())
            QSKIP("DUSKLINE_CORPUS is not set");
        int count = 0;
        for (const char* folder : {"/png", "/jpeg"}) {
            for (QDirIterator files(corpus + folder, QDir::Files); files.hasNext(); ++count) {
                const QString file = files.next();
                Image ours = loadImage(pathFromUtf8(file.toStdString()));
                Image theirs = decodedByImageMagick(file, ours.width, ours.height);
                premultiply(ours); // The colour of a transparent pixel is of no account.
                premultiply(theirs);
                QVERIFY2(worstDifference(ours, theirs) <= 1, qPrintable(file));
            }
        }
        QCOMPARE_GT(count, 0);
    }
};

DUSKLINE_SUITE("image", ImageTest, QCoreApplication)
#include "image_test.moc"
