#pragma once

#include "core/players.h"
#include "gfx/painter.h"

namespace kavics {

// Lengths are CSS pixels, before the zoom that a projector gets.
inline constexpr float kTouchSize = 44;
inline constexpr float kButtonHeight = 48;
inline constexpr float kSmallGap = 8;
inline constexpr float kGap = 14;
inline constexpr float kPadding = 20;
inline constexpr float kButtonRadius = 14;
inline constexpr float kCardRadius = 20;

// Size classes. A layout changes with its room only at these lengths, or where some content stops fitting.
// For a screen, a stage or a card, where a side that is shorter counts as cramped, tight or compact:
inline constexpr float kCramped = 200;
inline constexpr float kTight = 280;
inline constexpr float kCompact = 440;  // a phone's stage is under it, and a tablet's over
inline constexpr float kRoomy = 560;    // from here up
// For one cell of a grid or one row of a figure:
inline constexpr float kTinyCell = 36;
inline constexpr float kSmallCell = 56;

// A figure's height in a column of text: at most, and for one that is only a row or two.
inline constexpr float kTallFigure = 420;
inline constexpr float kMiddlingFigure = 340;
inline constexpr float kLowFigure = 270;

// Between the cards that share an area.
inline float gap_in(Rect area) { return area.shorter() < kCompact ? 10 : kGap; }

inline constexpr Font kSmall{14};
inline constexpr Font kCaption{14, true};
inline constexpr Font kNote{15};
inline constexpr Font kBody{17};
inline constexpr Font kStrong{17, true};
inline constexpr Font kLead{20};
inline constexpr Font kHeading{22, true};
inline constexpr Font kTitle{26, true};
inline constexpr Font kDisplay{42, true};

// Milliseconds.
inline constexpr float kQuick = 150;
inline constexpr float kGentle = 250;
inline constexpr float kSlow = 400;

// The same in both themes.
inline constexpr Colour kGold = Colour::hex(0xE3A72B);
inline constexpr Colour kTeal = Colour::hex(0x0F766E);
inline constexpr Colour kRust = Colour::hex(0xC2410C);
inline constexpr Colour kFelt = Colour::hex(0x17413B);
inline constexpr Colour kNight = Colour::hex(0x232E4D);
inline constexpr Colour kNavy = Colour::hex(0x1F2A44);
inline constexpr Colour kSlate = Colour::hex(0x566077);
// Quiet text on felt or night.
inline constexpr Colour kMist = Colour::hex(0xCFD6E6);
// The players' colours on a dark ground.
inline constexpr Colour kBrightPlayers[] = {Colour::hex(0x2DD4BF), Colour::hex(0xFB923C),
                                            Colour::hex(0xC4A7FF), Colour::hex(0xF9D45C)};

struct Theme {
  bool dark;
  Colour paper;
  Colour card;
  Colour raised;  // buttons, and the chosen part of a switch
  Colour well;    // what a switch or a picture sits in
  Colour line;
  Colour ink;
  Colour muted;
  Colour shadow;
  Colour light_square;
  Colour dark_square;
  Colour gold_ink;  // gold that can be read on a card
  Colour first;     // marks and text on a card; white text goes on kTeal and kRust instead
  Colour second;
  // Plain and quiet marks on felt, which paper does without.
  Colour chalk = kWhite;
  Colour mist = kMist;

  Colour of(Side side) const { return side == Side::first ? first : second; }
};

inline constexpr Theme kLightTheme{
    .dark = false,
    .paper = Colour::hex(0xF7F3EA),
    .card = kWhite,
    .raised = kWhite,
    .well = Colour::hex(0xECE4D2),
    .line = Colour::hex(0xE3DAC7),
    .ink = kNavy,
    .muted = kSlate,
    .shadow = {0.24f, 0.19f, 0.08f, 0.26f},
    .light_square = Colour::hex(0xF8F2E4),
    .dark_square = Colour::hex(0xEADEC3),
    .gold_ink = Colour::hex(0x946200),
    .first = kTeal,
    .second = kRust,
};

inline constexpr Theme kDarkTheme{
    .dark = true,
    .paper = Colour::hex(0x121828),
    .card = Colour::hex(0x1D253C),
    .raised = Colour::hex(0x2E3957),
    .well = Colour::hex(0x0C111E),
    .line = Colour::hex(0x3B4768),
    .ink = Colour::hex(0xF1EEE6),
    .muted = Colour::hex(0xAEB7CC),
    .shadow = {0, 0, 0, 0.55f},
    .light_square = Colour::hex(0x333F60),
    .dark_square = Colour::hex(0x283250),
    .gold_ink = Colour::hex(0xF0BE54),
    .first = kBrightPlayers[0],
    .second = kBrightPlayers[1],
};

// Saves ink, and reads as well in grey.
inline constexpr Theme kPaperTheme{
    .dark = false,
    .paper = kWhite,
    .card = kWhite,
    .raised = kWhite,
    .well = Colour::hex(0xECEEF2),
    .line = Colour::hex(0xA9B0BF),
    .ink = kNavy,
    .muted = kSlate,
    .shadow = {},
    .light_square = Colour::hex(0xF8F8FA),
    .dark_square = Colour::hex(0xE4E7EC),
    .gold_ink = kLightTheme.gold_ink,
    .first = kTeal,
    .second = kRust,
    .chalk = kNavy,
    .mist = kSlate,
};

}  // namespace kavics
