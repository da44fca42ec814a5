#include "support/page.h"

#include <map>

#include "games/dobble/view/gallery.h"
#include "support/files.h"
#include "support/lessons.h"

namespace kavics::test {

// A body with an arm, in proportions that depend on the seed.
std::string sample_mask(uint32_t seed) {
  constexpr int kSide = dobble::Shape::kMask;
  Random random(seed);
  const Point body{0.22f + 0.2f * random.fraction(), 0.22f + 0.2f * random.fraction()};
  const float arm = 0.03f + 0.1f * random.fraction();
  std::string mask;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const Point at = Point{1.f * x, 1.f * y} / kSide - Point{0.45f, 0.5f};
      const bool is_ink = length({at.x / body.x, at.y / body.y}) < 1 || (at.x > 0 && std::abs(at.y) < arm);
      mask += static_cast<char>(is_ink ? 255 : 0);
    }
  }
  return mask;
}

namespace {

// What the page delivers for a symbol. No test's device holds pictures of its own.
const std::string& symbol_called(const std::string& name) {
  static std::map<std::string, std::string> symbols;
  std::string& symbol = symbols[name];
  if (!symbol.empty() || name.starts_with("symbol/p")) return symbol;
  uint32_t seed = 0;
  for (const char letter : name) seed = seed * 31 + letter;
  return symbol = std::string{1, 0, 0} + sample_mask(seed);
}

// As the maker's form does, it passes over the pictures that words name. It knows their exact English names.
bool serve_maker(Host& host, const std::string& request) {
  if (request.find(R"("action":"open")") == request.npos) return false;
  static const Catalogue english(catalogue_source("en"));
  Link link = *Link::parse(text_in(request, "link"));
  const std::string words = lower_case(concat({"\n", Fields(link).exact("words"), "\n"}));
  std::vector<std::string> namesakes;
  for (int picture = 1; picture <= dobble::kMostSymbols; ++picture) {
    const std::string name = english.say(Phrase(concat({"dobble.picture.", picture})));
    if (words.find(concat({"\n", name, "\n"})) != name.npos) namesakes.push_back(concat({picture}));
  }
  if (namesakes.empty() || link.find("without")) return false;
  link.set("without", join(namesakes, "."));
  host.post({"deck", link.text()});
  return true;
}

}  // namespace

bool serve_requests(Host& host, std::vector<std::string>* events) {
  constexpr std::string_view kMoving = R"({"move":")";
  constexpr std::string_view kAsking = R"({"name":")";
  bool delivered = false;
  for (const std::string& request : host.take_requests()) {
    if (events && request == R"({"kind":"finished"})") events->emplace_back("finished");
    if (events && request.ends_with(R"("kind":"score"})")) events->push_back(request);
    if (events && request.starts_with(kMoving))
      events->push_back("move " +
                        request.substr(kMoving.size(), request.rfind(R"(","kind")") - kMoving.size()));
    if (serve_maker(host, request)) delivered = true;
    if (!request.starts_with(concat({kAsking, "symbol/"}))) continue;
    const std::string name = request.substr(kAsking.size(), request.rfind(R"(","kind")") - kAsking.size());
    host.deliver(name, symbol_called(name));
    delivered = true;
  }
  return delivered;
}

}  // namespace kavics::test
