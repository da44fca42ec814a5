#include "games/dobble/view/gallery.h"

namespace kavics::dobble {
namespace {

std::string resource_of(std::string_view key) { return concat({"symbol/", key}); }

PictureId picture_in(std::string_view bytes) {
  return bytes.size() < kSymbolHeader ? 0
                                      : static_cast<uint8_t>(bytes[0]) | static_cast<uint8_t>(bytes[1]) << 8;
}

}  // namespace

PictureId picture_of(Host& host, std::string_view key) {
  const std::string* bytes = host.resource(resource_of(key));
  return bytes ? picture_in(*bytes) : 0;
}

Gallery::Gallery(std::vector<std::string> keys)
    : keys_(std::move(keys)), names_(keys_), entries_(keys_.size()), waiting_(count_of(keys_)) {}

bool Gallery::fetch(Ui& ui) {
  // This sentence differs between languages, and so tells when the names are out of date.
  if (const std::string sample = ui.say("dobble.tagline"); std::exchange(named_as_, sample) != sample) {
    int own_pictures = 0;
    for (size_t i = 0; i < keys_.size(); ++i) {
      if (entries_[i].is_named) continue;
      const std::string rest = keys_[i].substr(1);
      names_[i] = keys_[i][0] == 'w'   ? rest
                  : keys_[i][0] == 'b' ? ui.say(concat({"dobble.picture.", rest}))
                                       : ui.say("dobble.own_picture", {{"number", ++own_pictures}});
    }
  }
  for (size_t i = 0; i < keys_.size() && waiting_ > 0; ++i) {
    const std::string* bytes = entries_[i].bytes ? nullptr : ui.host.resource(resource_of(keys_[i]));
    if (!bytes) continue;
    entries_[i].bytes = *bytes;
    --waiting_;
    entries_[i].is_named = bytes->size() > kSymbolHeader + kMaskBytes;
    if (entries_[i].is_named) names_[i] = bytes->substr(kSymbolHeader + kMaskBytes);
    if (!bytes->empty()) continue;
    problem_ = Phrase(keys_[i][0] == 'p' ? "dobble.pictures_elsewhere" : "dobble.pictures_failed");
    ui.host.forget(resource_of(keys_[i]));
  }
  return is_ready();
}

std::string Gallery::list(const Card& card) const {
  std::vector<std::string> names;
  for (const int symbol : card) names.push_back(name(symbol));
  return join(names, ", ");
}

const Shape& Gallery::shape(int symbol) {
  Entry& entry = entries_[symbol - 1];
  if (!entry.shape) {
    std::string bytes = entry.bytes.value_or("");
    bytes.resize(std::max(bytes.size(), kSymbolHeader));
    entry.shape = std::make_unique<Shape>(std::string_view(bytes).substr(kSymbolHeader, kMaskBytes),
                                          static_cast<uint8_t>(bytes[2]) / 255.f);
  }
  return *entry.shape;
}

void Gallery::draw(Ui& ui, int symbol, Point centre, float side, float angle) const {
  const std::optional<std::string>& bytes = entries_[symbol - 1].bytes;
  if (!bytes) return;
  if (const PictureId picture = picture_in(*bytes)) {
    ui.paint.picture(picture, centre, side, angle);
    return;
  }
  ui.paint.disc(centre, side / 2, kNavy);
  ui.paint.text(centre, concat({symbol}), {std::max(std::round(side / 20) * 8, 8.f), true}, kWhite);
}

}  // namespace kavics::dobble
