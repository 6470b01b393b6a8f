## Sword World: what happens

event-checked =
    .working = { $who }の{ $kind }：{ $roll }{ $critical ->
        [yes] （自動的成功）
        *[no] {""}
        }{ $fumble ->
        [yes] （自動的失敗）
        *[no] {""}
        }
event-fumble-earned = 🎲 { $who } は1ゾロ！ 経験点{ $xp }点。
event-tried = 🎲 **{ $who }** の{ $kind }判定：**{ $total }**{ $success ->
        [yes] ／目標値{ $needed } **成功**
        [no] ／目標値{ $needed } **失敗**
        *[none] {""}
        }
    .veiled = 🎲 **{ $who }** の{ $kind }判定{ $success ->
        [yes] ：**成功**
        [no] ：**失敗**
        *[none] {""}
        }

event-held = { $others ->
        [none] 📝 **{ $who }** が行動を宣言。次の宣言か「手番終了」で解決します。
        *[other] 📝 **{ $who }** が行動を宣言。全部位の宣言か「手番終了」で解決します。
        }
event-waited = ⏳ **{ $who }** は待機（先制値0で行動）。
event-cancelled = { $who } は宣言した行動を中止した。
event-action-void = { $who } の宣言した行動は実行できなくなり、中止された。

event-moved = 👣 **{ $who }** は{ $metres }m移動。
    .working = { $pace }で ({ $at }) へ
    .aside = 👣 { $metres }m移動
    .veiled-working = ({ $at }) へ
event-placed = { $who } の位置：{ $at }
event-blocked = 🛑 **{ $blocker }** が { $who } を足止め！
event-fell-short = { $who } は { $target } に届かなかった。主動作は残っています。
event-left-melee = { $who } は乱戦から離脱した。
event-withdrawing = **{ $who }** は離脱を宣言。次の手番に移動できます。
event-melee-formed =
    .working = 乱戦エリア発生：{ $members }（半径{ $radius }m）
    .aside = 乱戦発生（半径{ $radius }m）
event-melee-joined =
    .working = { $who } が乱戦に参加
    .aside = { $who } が乱戦に参加
event-melees-merged = 2つの乱戦エリアが結合した。
event-melee-resized =
    .working = 乱戦エリアの半径は{ $radius }mに
    .aside = 乱戦の半径は{ $radius }mに
event-melee-ended =
    .working = 乱戦エリア解消
    .aside = 乱戦解消

event-attacked = ⚔️ **{ $who }** が **{ $targets }** を{ $weapon ->
        [none] {""}
        *[other] { $weapon }で
        }攻撃{ $feat ->
        [none] {""}
        *[other] 《{ $feat }》
        }
event-struck = { $outcome ->
        [miss] 💨 { $who } には当たらない。
        [undefended] 🎯 { $who } は回避せず、命中！
        [countered] 🎯 { $who } のカウンターは失敗、まともに命中！
        *[hit] 🎯 { $who } に命中！
        }
event-covered = 🛡️ **{ $who }** が { $target } をかばった！
event-counter-won = ⚡ **{ $who }** のカウンターが { $attacker } に命中！
event-power-rolled = { $fumble ->
        [yes] 威力表で1ゾロ！ { $who } への効果は0点。
        *[no] { $criticals ->
        [none] {""}
        *[other] 💥 { $who } に **クリティカル**（{ $criticals }回転）！
        }
        }
    .then = { $fumble ->
        [yes] しかし威力表で1ゾロ！ 0点。
        *[no] { $criticals ->
        [none] {""}
        *[other] 💥 **クリティカル**（{ $criticals }回転）！
        }
        }
    .working = { $by }→{ $who }：{ $roll }
event-damaged = { $who } に **{ $amount }点** ダメージ
    .then = **{ $amount }点**
    .working = { $dealt_dice ->
        [bare] { $halved ->
            [none] {""}
            *[other] ダメージ：{ $dealt }、半減で{ $halved }
            }
        *[other] { $dealt_dice ->
            [yes] { $by }のダメージ
            *[no] ダメージ
            }：{ $dealt }{ $halved ->
            [none] {""}
            *[other] { $in_part ->
                [yes] 、増加分以外を半減して{ $halved }
                *[no] 、半減で{ $halved }
                }
            }
        }
        { $applied ->
        [none] {""}
        *[other] { $who }の軽減：{ $applied }
        }
    .veiled = { $who } に軽減前 **{ $halved ->
        [none] { $dealt_total }
        *[other] { $halved }
        }点** ダメージ
    .veiled-then = 軽減前 **{ $halved ->
        [none] { $dealt_total }
        *[other] { $halved }
        }点**
    .veiled-working = { $dealt_dice ->
        [bare] { $halved ->
            [none] {""}
            *[other] ダメージ：{ $dealt }、半減で{ $halved }
            }
        *[other] { $dealt_dice ->
            [yes] { $by }のダメージ
            *[no] ダメージ
            }：{ $dealt }{ $halved ->
            [none] {""}
            *[other] { $in_part ->
                [yes] 、増加分以外を半減して{ $halved }
                *[no] 、半減で{ $halved }
                }
            }
        }
event-mp-restored = 💙 { $gained ->
        [0] { $who } のMPは変わらない。
        *[other] { $who } のMPを **{ $gained }点** 回復。
        }
    .working = { $amount_dice ->
        [bare] {""}
        *[other] { $who }のMP回復量：{ $amount }
        }
    .veiled = 💙 { $who } のMPを回復。
event-figure-added = { $who }：{ $figure }に { $value } を追加。
    .veiled = GMが { $who } のデータを調整しました。
event-mp-changed =
    .working = { $who }：MP { $before } → { $after }
event-death-checked = { $survived ->
        [yes] { $who } は生死判定に成功（目標値{ $needed }）。
        *[no] 💀 { $who } は生死判定に失敗（目標値{ $needed }）。
        }
    .veiled = { $survived ->
        [yes] { $who } は生死判定に成功。
        *[no] 💀 { $who } は生死判定に失敗。
        }
event-part-disabled = { $who } は動かなくなった。
    .then = **部位撃破**！
event-part-restored = { $who } は再び動けるようになった。
event-turn-kept = ⏳ { $who } は同時に動いているため、この手番だけは行動する（H4）。
event-no-effect = { $who } には効果がなかった。

event-spell-cast = ✨ **{ $who }** が{ $targets ->
        [none] {""}
        *[other] {" "}{ $targets } に
        }【**{ $spell }**】
event-reached = { $targets ->
        [none] 範囲内に対象は見当たらない。
        *[other] 対象：{ $targets }
        }
event-casting-failed = { $who } の判定は自動的失敗。
event-rolls-compared =
    .working = { $who } は達成値 { $totals } から最も高いものを採用
event-resisted = { $kind ->
        [half] { $who } は抵抗に成功（半減）。
        [shorten] { $who } は抵抗に成功（1ラウンドに短縮）。
        [none] { $who } は効果を受け入れなかった。
        *[negate] { $who } は抵抗に成功（消滅）。
        }
event-strayed = 乱戦への射撃は **{ $who }** へ飛んだ。
    .working = 誤射判定：出目{ $face }（{ $among } の順{ $each ->
        [none] {""}
        *[other] に{ $each }目ずつ
        }）
event-line-rolled =
    .working = { $who } の巻き込み判定：[{ $faces }] { $caught ->
        [yes] 対象
        *[no] 対象外
        }
event-line-decided =
    .working = { $who } の振り直し（低い方が対象）：[{ $faces }]
event-drawn =
    .working = 対象数の上限は{ $most }体。ランダムに決定：{ $chosen }
event-familiar-spared = { $who } は主人のそばにいるため影響を受けない。
event-taken-over = { $who } の支配権が **{ $master }** に移った。

event-stirred = { $woke ->
        [yes] { $who } は物音で目を覚ました。
        *[no] 💤 { $who } は眠ったままだ。
        }
    .working = 危険感知の目標値は{ $needed }
event-shook = **{ $who }** は { $target } を揺り起こした。

event-item-used = 🧪 **{ $who }** は{ $item }を使用{ $left ->
        [none] {""}
        *[other] （残り{ $left }）
        }。
    .veiled = 🧪 **{ $who }** は{ $item }を使用。
event-stone-paid =
    .working = { $who } は魔晶石でMP{ $mp }点を支払い
event-skill-used = **{ $who }** の補助動作：{ $name }{ $skill_class ->
        [none] {""}
        *[other] （{ $skill_class }）
        }
event-equipped = { $dropped ->
        [none] { $who } は{ $weapon }に持ち替えた。
        *[other] { $who } は{ $dropped }を落とし、{ $weapon }に持ち替えた。
        }
event-reloaded = **{ $who }** は{ $weapon }に弾丸を装填した。
event-ordered = **{ $who }** が { $servant } に命令：{ $order } → { $place ->
        [none] { $targets }
        *[other] ({ $place })
        }

event-identified = { $success ->
        [yes] 📖 { $who } の正体を見抜いた！ データを公開します。
        *[no] { $who } の正体はわからない。
        }
event-weak-point-found = 🔍 { $who } の弱点を見抜いた：{ $changes }
event-shards-added = { $who } に剣のかけら{ $total }個（HP{ $hp }、打撃点{ $damage }、命中{ $accuracy }、抵抗{ $resistance }）。
event-looted =
    .working = { $who }の戦利品{ $rolls ->
        [none] {""}
        *[other] {" "}{ $rolls }
        }：{ $items ->
        [none] なし
        *[other] { $items }
        }
# The summary has it.
event-xp-earned = {""}

## Questions

event-block-offered = ❓ **{ $who }**、{ $mover } を足止めしますか？
event-cover-offered = ❓ **{ $who }**、{ $attacker } の攻撃から { $target } をかばいますか？
event-counter-offered = ❓ **{ $who }**、{ $attacker }{ $fixed ->
        [none] {" "}
        *[other] （命中{ $fixed }）
        }にカウンターしますか？
event-boost-offered = ❓ **{ $who }**、{ $check }判定の前にアイテムを使いますか？
event-figure-wanted = ❓ **{ $who }** の{ $figure }はいくつですか？（判定は+7する前の基準値）
event-plain-figure-wanted = ❓ **{ $who }** の{ $figure }はいくつですか？
