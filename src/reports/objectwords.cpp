#include "objectwords.h"

#include "objects/apgcode.h"

#include <charconv>

namespace lifewright {

namespace {

constexpr std::size_t maxKindsListed = 8;

/// "Beehive" is a common noun in a sentence; "LWSS" and "Kok's galaxy" keep their capitals.
std::string nameInSentence(std::string name)
{
    const std::string_view word = std::string_view(name).substr(0, name.find(' '));
    const bool isPlainWord = std::all_of(word.begin() + 1, word.end(), [](char letter) {
        return (letter >= 'a' && letter <= 'z') || letter == '-';
    });
    if (isPlainWord && name[0] >= 'A' && name[0] <= 'Z')
        name[0] = static_cast<char>(name[0] - 'A' + 'a');
    return name;
}

/// Names are English in every language, so their plurals are too.
std::string pluralOfName(const std::string &name)
{
    if (name.ends_with("loaf"))
        return name.substr(0, name.size() - 1) + "ves";
    if (name.ends_with("ery") || name.ends_with("axy"))
        return name.substr(0, name.size() - 1) + "ies";
    if (name.ends_with('s') || name.ends_with('x') || name.ends_with("ch"))
        return name + "es";
    return name + "s";
}

std::string describeCount(const ObjectCount &object, const Rule &rule, const ObjectNamer &namer,
                          One one)
{
    const std::string name = objectNoun(rule, object.apgcode, namer);
    const bool isNamed = name != describeApgcode(object.apgcode);
    if (object.count == 1 && one == One::AsWord)
        return message("one %1", name);
    // "1 eater 1" would be hard to read.
    if (object.count == 1 && (!isNamed || name.back() < '0' || name.back() > '9'))
        return "1 " + name;
    if (!isNamed || name.back() < 'a' || name.back() > 'z')
        return message("%1 × %2", object.count, name);
    return message("%1 %2", object.count, pluralOfName(name));
}

} // namespace

std::string nameOf(std::string_view apgcode, const Rule &rule, const ObjectNamer &namer)
{
    // These labels spell out no cells, so no library could name them.
    if (rule.isLife() && apgcode == "yl144_1_16_afb5f3db909e60548f086e22ee3353ac")
        return "Block-laying switch engine";
    if (rule.isLife() && apgcode == "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326")
        return "Glider-producing switch engine";
    return namer && !apgcode.empty() ? namer(rule, apgcode) : std::string();
}

std::string describeApgcode(std::string_view apgcode)
{
    if (apgcode == surfaceLabel)
        return message("pattern that needs the grid's edges");
    if (apgcode.starts_with("yl") || apgcode == "zz_LINEAR")
        return message("puffer");
    const std::size_t prefix = apgcode.starts_with("ov_") ? 3 : 1;
    std::int64_t number = 0;
    if (apgcode.size() > prefix)
        std::from_chars(apgcode.data() + prefix + 1, apgcode.data() + apgcode.size(), number);
    switch (number > 0 ? apgcode[prefix] : '?') {
    case 's':
        return message("%1-cell still life", number);
    case 'p':
        return message("period-%1 oscillator", number);
    case 'q':
        return message("period-%1 spaceship", number);
    default:
        return message("object");
    }
}

std::string objectNoun(const Rule &rule, std::string_view apgcode, const ObjectNamer &namer)
{
    const std::string name = nameOf(apgcode, rule, namer);
    return name.empty() ? describeApgcode(apgcode) : nameInSentence(name);
}

std::string describeObjects(std::span<const ObjectCount> objects, const Rule &rule,
                            const ObjectNamer &namer, One one)
{
    std::vector<std::string> items;
    std::int64_t others = 0;
    for (const ObjectCount &object : objects) {
        if (items.size() < maxKindsListed - 1 || objects.size() <= maxKindsListed)
            items.push_back(describeCount(object, rule, namer, one));
        else
            others += object.count;
    }
    if (others > 0)
        items.push_back(message("%1 other objects", others));
    if (items.empty())
        return message("nothing");
    std::string text = items.front();
    for (std::size_t i = 1; i < items.size(); ++i) {
        text = i + 1 < items.size() ? message("%1, %2", text, items[i])
                                    : message("%1 and %2", text, items[i]);
    }
    return text;
}

std::string headingText(const Motion &motion)
{
    if (!motion.isMoving())
        return {};
    // 5/12 is close to the tangent of 22.5 degrees.
    if (12 * std::abs(motion.dy) < 5 * std::abs(motion.dx))
        return motion.dx > 0 ? message("east") : message("west");
    if (12 * std::abs(motion.dx) < 5 * std::abs(motion.dy))
        return motion.dy > 0 ? message("south") : message("north");
    if (motion.dy > 0)
        return motion.dx > 0 ? message("south-east") : message("south-west");
    return motion.dx > 0 ? message("north-east") : message("north-west");
}

} // namespace lifewright
