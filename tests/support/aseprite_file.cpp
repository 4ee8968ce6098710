#include "tests/support/aseprite_file.h"

namespace duskline::test {

namespace {

QByteArray littleEndian(int size, std::initializer_list<qsizetype> numbers) {
    QByteArray bytes;
    for (const qsizetype number : numbers)
        for (int i = 0; i < size; ++i)
            bytes += char(number >> (8 * i));
    return bytes;
}

QByteArray zeros(int count) {
    return {count, 0};
}

} // namespace

AsepriteFile& AsepriteFile::chunk(int type, const QByteArray& data) {
    frames_.back().data += littleEndian(4, {data.size() + 6}) + littleEndian(2, {type}) + data;
    ++frames_.back().chunks;
    return *this;
}

AsepriteFile& AsepriteFile::frame(int milliseconds) {
    frames_.push_back({milliseconds});
    return *this;
}

AsepriteFile& AsepriteFile::layer(const Layer& layer) {
    return chunk(0x2004, littleEndian(2, {layer.visible ? 3 : 2, layer.isGroup ? 1 : 0, layer.depth,
                                          0, 0, layer.blend}) +
                             littleEndian(1, {layer.opacity, 0, 0, 0}) + littleEndian(2, {1}) +
                             'L');
}

AsepriteFile& AsepriteFile::cel(int layer, const Image& pixels, int x, int y, int opacity) {
    QByteArray raw;
    for (std::size_t i = 0; i < pixels.rgba.size(); i += bits_ == 32 ? 1 : 4)
        raw += char(pixels.rgba[i]);
    return chunk(0x2005, littleEndian(2, {layer, x, y}) + char(opacity) + littleEndian(2, {2}) +
                             zeros(7) + littleEndian(2, {pixels.width, pixels.height}) +
                             qCompress(raw).mid(4));
}

AsepriteFile& AsepriteFile::linkedCel(int layer, int frame) {
    return chunk(0x2005, littleEndian(2, {layer, 0, 0}) + char(255) + littleEndian(2, {1}) +
                             zeros(7) + littleEndian(2, {frame}));
}

AsepriteFile& AsepriteFile::palette(const std::vector<Rgba>& colors) {
    QByteArray data = littleEndian(4, {std::ssize(colors), 0, std::ssize(colors) - 1}) + zeros(8);
    for (const Rgba& c : colors)
        data += zeros(2) + littleEndian(1, {c[0], c[1], c[2], c[3]});
    return chunk(0x2019, data);
}

AsepriteFile& AsepriteFile::tag(const QByteArray& name, int from, int to, int direction) {
    return chunk(0x2018, littleEndian(2, {1}) + zeros(8) + littleEndian(2, {from, to}) +
                             char(direction) + zeros(12) + littleEndian(2, {name.size()}) + name);
}

AsepriteFile& AsepriteFile::pivot(int x, int y) {
    return chunk(0x2022, littleEndian(4, {1, 2, 0}) + zeros(2) +
                             littleEndian(4, {0, 0, 0, width_, height_, x, y}));
}

std::string AsepriteFile::bytes() const {
    QByteArray body;
    for (const Frame& frame : frames_)
        body += littleEndian(4, {frame.data.size() + 16}) +
                littleEndian(2, {0xf1fa, frame.chunks, frame.milliseconds, 0}) +
                littleEndian(4, {frame.chunks}) + frame.data;
    const QByteArray header =
        littleEndian(4, {body.size() + 128}) +
        littleEndian(2, {0xa5e0, std::ssize(frames_), width_, height_, bits_}) +
        littleEndian(4, {1});
    return (header.leftJustified(128, 0) + body).toStdString();
}

} // namespace duskline::test
