#pragma once

#include "core/draw/mesh.h"

namespace scurry::furniture {

/// A material that can be a constant.
struct Stuff {
    std::uint32_t rgb = 0xffffff;
    float gloss = 0.1F;
    Pattern pattern = Pattern::none;

    Material material() const { return {{}, Color::hex(rgb), gloss, pattern, {}}; }
};

constexpr Stuff wood(std::uint32_t rgb) {
    return {rgb, 0.25F, Pattern::wood};
}
constexpr Stuff fabric(std::uint32_t rgb) {
    return {rgb, 0.0F, Pattern::fabric};
}
constexpr Stuff paint(std::uint32_t rgb) {
    return {rgb, 0.2F};
}

inline constexpr Stuff kWalnut = wood(0x855a3c);
inline constexpr Stuff kOak = wood(0xbd8f5e);
inline constexpr Stuff kPine = wood(0xd2ae7a);

inline constexpr Stuff kLinen = fabric(0xf4efe4);
inline constexpr Stuff kTeal = fabric(0x4a7f86);
inline constexpr Stuff kMustard = fabric(0xdba844);
inline constexpr Stuff kRust = fabric(0xc2664a);
inline constexpr Stuff kDenim = fabric(0x5f7fa6);
inline constexpr Stuff kMoss = fabric(0x869c72);

inline constexpr Stuff kCream = paint(0xefe8d8);
inline constexpr Stuff kSage = paint(0x93ab98);
inline constexpr Stuff kCharcoal = paint(0x3a3c40);
inline constexpr Stuff kClay{0xbf7250, 0.05F};
inline constexpr Stuff kRed = paint(0xcf4a3c);

inline constexpr Stuff kPorcelain{0xf7f7f4, 0.7F};
inline constexpr Stuff kMarble{0xe9e5dd, 0.45F, Pattern::stone};
inline constexpr Stuff kSteel{0xb6bcc2, 0.7F};
inline constexpr Stuff kBrass{0xc9a356, 0.7F};
inline constexpr Stuff kBlackGlass{0x1d2229, 0.85F};
inline constexpr Stuff kMirror{0xc5dce3, 0.95F};

}  // namespace scurry::furniture
