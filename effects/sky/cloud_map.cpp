#include "effects/sky/cloud_map.h"

#include "base/geometry.h"

#include <random>

namespace duskline {

namespace {

constexpr int cloudMapWidth = 1024;
constexpr int cloudMapHeight = 256;

struct Puff {
    Vec2 centre; ///< From the middle of the cloud's base.
    double radius = 0;
};

/// A heap of puffs on a flat base.
struct Cloud {
    Vec2 base;
    double width = 0;
    std::vector<Puff> puffs{};

    [[nodiscard]] Rect bounds() const {
        return Rect{base - Vec2{0.56, 0.36} * width, base + Vec2{0.56, 0.03} * width}.grown(4);
    }
};

/// In the order in which they show as the sky fills. No two meet, so each can fade by itself.
std::vector<Cloud> cloudLayout() {
    std::minstd_rand random(11); // NOLINT(cert-msc32-c,cert-msc51-cpp): every sky must be the same.
    const auto chance = [&] { return double(random()) / double(std::minstd_rand::max()); };
    std::vector<Cloud> clouds;
    for (int i = 0; i < 90; ++i) {
        // A low-discrepancy sequence, so that any first few are spread evenly.
        const Vec2 place{wrap(0.47 + i * 0.7548776662, 1), wrap(0.2 + i * 0.5698402910, 1)};
        Cloud cloud{{place.x * cloudMapWidth, 88 + place.y * 140},
                    (150 - 80 * place.y) * (0.6 + 0.5 * chance())};
        const auto meets = [&](const Cloud& other) {
            const double across =
                wrap(other.base.x - cloud.base.x + cloudMapWidth / 2.0, cloudMapWidth);
            return cloud.bounds()
                .moved({other.base.x - cloud.base.x - across + cloudMapWidth / 2.0, 0})
                .overlaps(other.bounds());
        };
        if (std::ranges::any_of(clouds, meets))
            continue;
        const double lean = 0.7 + 0.7 * chance();
        constexpr int puffs = 26;
        for (int at = 0; at < puffs; ++at) {
            const double along = (at + chance()) / puffs;
            const double heap = std::pow(std::sin(std::pow(along, lean) * std::numbers::pi), 2.2);
            const double radius = cloud.width * (0.035 + 0.075 * heap * (0.3 + 0.7 * chance()));
            const double rise =
                at % 2 == 0 ? 0.5 * radius
                            : 0.4 * radius + 0.17 * cloud.width * heap * (0.5 + 0.5 * chance());
            cloud.puffs.push_back({{(along - 0.5) * cloud.width, -rise}, radius});
        }
        clouds.push_back(std::move(cloud));
    }
    return clouds;
}

void paintCloud(const Cloud& cloud, double rank, Image& map) {
    const auto byte = [](double value) {
        return std::uint8_t(std::lround(255 * std::clamp(value, 0.0, 1.0)));
    };
    const Rect box =
        cloud.bounds().within({{-cloudMapWidth, 1}, {2 * cloudMapWidth, cloudMapHeight - 1}});
    for (auto y = int(box.min.y); y < box.max.y; ++y) {
        for (auto x = int(box.min.x); x < box.max.x; ++x) {
            const Vec2 own = Vec2{x + 0.5, y + 0.5} - cloud.base;
            // A smooth union of the puffs. Lower ones bulge in front.
            double inside = 1e-30;
            double weights = 1e-30;
            Vec2 facing;
            for (const Puff& puff : cloud.puffs) {
                const Vec2 away = (own - puff.centre) * Vec2{0.88, 1};
                const double depth = puff.radius - length(away);
                if (depth < -10)
                    continue;
                const double weight = std::exp(std::min(depth, 2.5) + puff.centre.y * 0.15);
                inside += std::exp(2 * depth);
                weights += weight;
                facing = facing + away * (weight / std::max(puff.radius, length(away)));
            }
            const double depth =
                -1.5 * std::log(std::pow(inside, -1 / 3.0) + std::exp(own.y / 1.5));
            const double high = -own.y / (0.2 * cloud.width);
            std::ranges::copy(
                std::array{byte(0.5 + depth / 8), byte(rank),
                           byte(0.5 + 0.3 * facing.x / weights + 0.5 * own.x / cloud.width),
                           byte(0.2 + 0.5 * high - 0.2 * facing.y / weights)},
                map.pixel((x + cloudMapWidth) % cloudMapWidth, y));
        }
    }
}

} // namespace

Image cloudMap() {
    Image map(cloudMapWidth, cloudMapHeight);
    const std::vector<Cloud> clouds = cloudLayout();
    for (std::size_t i = 0; i < clouds.size(); ++i)
        paintCloud(clouds[i], double(i) / double(clouds.size()), map);
    return map;
}

} // namespace duskline
