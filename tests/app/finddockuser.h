#pragma once

#include "windowfixture.h"

#include <QLabel>
#include <QListWidget>
#include <QTest>

namespace lifewright {

/// The line under the Find dock's buttons.
inline QString findStatus(const WindowFixture &user)
{
    return user.child<QLabel>("findStatus").text();
}

/// Clicks the first result of the Find dock.
inline void applyBest(WindowFixture &user)
{
    const auto &list = user.child<QListWidget>("findResults");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(0)).center());
    ++user.steps;
    user.waitIdle();
}

} // namespace lifewright
