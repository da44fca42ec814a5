#include "ui/widgets/icon.h"

namespace kavics {
namespace {

// Strokes on a 25 by 25 grid, in the order of Icon. A point is two letters, a for 0 and m for the middle.
constexpr std::string_view kStrokes[] = {
    "",
    "tmfm lgfmls",
    "fmtm ngtmns",
    "ifejin ejpjrktmuotrrtpuku",
    "qfujqn ujjjhkfmeofrhtjuou",
    "fmtm mfmt",
    "fmtm",
    "ggss sggs",
    "fnkstg",
    "ejeeje peueuj upuupu jueuep",
    "ifit qfqt",
    "hftmhthf",
    "iijgleneqgqjnmmnmp mumu",
    "elfmendmel mlnmmnlmml ulvmuntmul",
    "jrjpgmfjgfjcmbpcsftjsmppprjr kvov",
    "bmgimgsixmsqmsgqbm kmmkommokm",
    "upqtmvhtepekhfmeqfuj ueuj pjuj",
    "gjmpsj",
    "djhjmemuhpdpdj qirmqq ufwjwput",
};

void regular_polygon(Ui& ui, Point centre, int corners, float radius, float inner, float start,
                     Colour colour) {
  std::vector<Point> outline;
  for (int i = 0; i < corners; ++i) {
    outline.push_back(centre + polar(start + kFullTurn * i / corners, i % 2 == 0 ? radius : inner));
  }
  ui.paint.polygon(outline, colour);
}

}  // namespace

void icon(Ui& ui, Icon which, Point centre, float size, Colour colour) {
  if (!ui.paint.draws()) return;
  const float step = size / 24;
  for (const std::string_view stroke : split(kStrokes[static_cast<int>(which)], ' ')) {
    const auto point = [&](size_t at) {
      return centre + Point{(stroke[at] - 'm') * step, (stroke[at + 1] - 'm') * step};
    };
    for (size_t at = 2; at < stroke.size(); at += 2)
      ui.paint.line(point(at - 2), point(at), colour, 2.4f * step);
  }
}

void star(Ui& ui, Point centre, float radius, Colour colour) {
  regular_polygon(ui, centre + Point{0, radius * 0.06f}, 10, radius, radius * 0.47f, -kPi / 2, colour);
}

void player_mark(Ui& ui, int player, Point centre, float radius, Colour colour) {
  if (player == 0) {
    ui.paint.disc(centre, radius, colour);
  } else if (player == 2) {
    regular_polygon(ui, centre + Point{0, radius * 0.25f}, 3, radius * 1.3f, radius * 1.3f, -kPi / 2, colour);
  } else {
    regular_polygon(ui, centre, 4, radius * 1.22f, radius * 1.22f, player == 1 ? 0 : kPi / 4, colour);
  }
}

void wrong_sign(Ui& ui, Point centre, float radius) {
  ui.paint.disc(centre, radius + 1.5f, kWhite);
  ui.paint.disc(centre, radius, kRust);
  icon(ui, Icon::close, centre, radius * 1.4f, kWhite);
}

}  // namespace kavics
