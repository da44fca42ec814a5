#include "games/dobble/view/print.h"

#include "games/dobble/model/pages.h"

namespace kavics::dobble {
namespace {

std::string pair_of(Point point) {
  return Json::array({Json::decimal(point.x, 3), Json::decimal(point.y, 3)});
}

}  // namespace

Json print_job(const Catalogue& strings, const Recipe& recipe, Cards& cards) {
  const Pages pages(recipe);
  const float radius = recipe.width / 2.f;
  std::vector<std::string> printed;
  for (int card = 0; card < count_of(cards.deck()); ++card) {
    std::vector<std::string> symbols;
    for (const Placement& placed : cards.layout(card)) {
      Json symbol;
      symbol.text("key", cards.gallery().key(cards.shown(card)[symbols.size()]));
      symbol.raw("at", pair_of(placed.centre() * radius)).number("side", placed.side() * radius, 3);
      symbols.push_back(symbol.number("angle", placed.angle(), 4).str());
    }
    const int sheet = card / pages.per_sheet();
    Json one;
    one.number("sheet", sheet)
        .raw("front", pair_of(pages.front(card)))
        .raw("back", pair_of(pages.back(card)));
    printed.push_back(one.raw("symbols", Json::array(symbols)).str());
  }
  std::vector<std::string> corners;
  for (const Point corner : corners_of(recipe.cut)) corners.push_back(pair_of(corner * radius));

  Json job;
  job.text("name", recipe.name).text("credit", strings.say("dobble.make.credit")).flag("backs", recipe.backs);
  job.raw("paper", pair_of(pages.paper)).number("radius", radius, 1).raw("corners", Json::array(corners));
  return job.raw("cards", Json::array(printed));
}

}  // namespace kavics::dobble
