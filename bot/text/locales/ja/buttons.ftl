## A turn's buttons and menus. Three short labels fit a line on a phone.

menu-attack = 攻撃
menu-cast = 魔法
menu-item = アイテム
menu-move = 移動
menu-wait = 待機
menu-done = 手番終了
menu-defend = 防御専念
menu-more = その他
menu-all = 全員
menu-title = **{ $names }**：{ $menu }
button-second-attack = { $feat }（2回目）
button-may-stray = { $label } ⚠️誤射あり
button-again = 🔁 前回と同じ
button-get-up = 🧍 起き上がる
button-spread = 手分けして攻撃
button-back = ◀ 戻る
button-status = 📋 状況
button-map = 🗺️ マップ
button-panel = ⚙️ GM
button-join = シートで参加
button-begin = 戦闘開始
button-log = 📜 ログとリプレイ
button-improvise = ✏️ 自由な行動
form-improvise = 主動作で何をしますか？

action-attack = 攻撃
action-move = 👣
action-melee-join = 乱戦に参加
action-melee-leave = 乱戦から離脱
action-equip = 持ち替え
action-check = 判定
check-name = { $kind }判定
action-order = 命令
action-defend = 防御専念
action-posture = 姿勢
action-wake = 起こす
action-wait = 待機
action-done = 手番終了
action-cancel = 宣言を取り消す

preview-friends = ⚠️ 【**{ $spell }**】は味方を巻き込みます。
        範囲内の味方：**{ $names }**
preview-enemies = 範囲内の敵：{ $names }
button-cast-anyway = このまま行使
button-spare = 魔法制御で除外

mistake-not-your-turn = いまはあなたの手番ではありません。順番が来たらお呼びします。
mistake-empty-menu = { $who } に使える「{ $menu }」はありません。
mistake-nothing-to-repeat = 前回の行動はもう繰り返せません。選び直してください。
mistake-appealed-already = GMにはもう相談済みです。

## The board, and the end of a combat

letters-and = ・
letters-to = 〜
board-set-up = ### 📋 戦闘準備中
board-round = ### 📋 第{ $round }ラウンド
board-ended = ### 🏁 { $round ->
        [0] 開始前に終了
        *[other] 第{ $round }ラウンドで終了
        }
board-effect = { $name }{ $rounds ->
        [none] {""}
        *[other] （残{ $rounds }R）
        }
board-moving = { $zone }へ移動中
board-hidden = 🙈 非公開
board-melee = ⚔️ **乱戦**（半径{ $radius }m）{ $names }
board-zone = 📍 **{ $zone }**：{ $names }
board-abridged = -# 人数が多いため省略しています。全体は /戦闘 状況 で確認できます。
summary-title = ### 戦闘結果
summary-beaten = 💀 倒した敵：{ $names }
summary-loot = 💰 戦利品：{ $items }
summary-xp = 🎲 1ゾロの経験点（累計）：{ $entries }
summary-xp-entry = { $who } **{ $xp }点**

## The GM's panel

button-undo = ↩️ 戻す
button-redo = ↪️ やり直す
button-amend = 🎲 修正
button-correct = ✏️ 個別に編集
button-add = ➕ 敵を追加
button-add-copies = ➕ 複数追加
button-next = ⏭️ 手番を飛ばす
button-auto = 🤖 おまかせ
button-refresh = 🔄 更新
button-amend-other = ほかの修正
button-hide = 🙈 隠す
button-show = 👁️ 登場させる
button-hide-name = 名前を伏せる
button-show-name = 名前を明かす
button-figures = 数値を入力
button-conditions = 状態・効果
button-effect = ➕ 効果を追加
button-remove = 戦闘から外す
unknown-creature = 謎の敵
panel-roster = 誰のデータを開きますか？
panel-alias = -# プレイヤーには「{ $alias }」と表示されます。
panel-amend = 直前の行動の達成値に修正を加えます。出目はそのままです。
amended = ✏️ GMが修正を反映しました（出目はそのまま）。
field-name = 名前
field-hp = HP
field-mp = MP
field-initiative = 先制値
field-count = 数
field-alias = プレイヤーに見せる名前
field-figures = ほかのデータ（例：命中=5）
field-modifier = 修正（例：ダメージ=2）
field-rounds = ラウンド数
field-bonus = 行動者の達成値への修正（例：-3）
field-target = 誰の修正か（省略すると行動者）
term-amendment = GM修正
command-gm-amend = 修正
    .description = 忘れた修正を、出目はそのままで反映します
option-gm-amend-target = 対象
    .description = 誰の修正か（省略時は行動者）
option-gm-amend-bonus = 達成値
    .description = 行動者の達成値に加える値
mistake-nothing-to-amend = 直前の操作は攻撃・魔法・判定ではありません。直したい行動まで戻してから修正してください。
mistake-amend-unfinished = 先に質問に答えてから、その修正を加えてください。
mistake-amend-not-actor = 達成値の修正は行動者のものです。ほかの人には「回避=2」のように修正で指定してください。

## A server's settings

command-server = サーバー
    .description = サーバー全体の設定
command-server-setting = 設定
    .description = 全卓の言語と初期設定を表示・変更します
command-server-role = ロール
    .description = 戦闘を開ける人をロールで限定します
option-server-role-role = ロール
    .description = GMになれるロール（省略すると全員）
server-title = ### このサーバーの初期設定
server-setting-changed = 「{ $name }」の初期設定を「{ $value }」にしました（卓ごとの設定が優先されます）。
server-language-unset = 各卓で最初に使った人の言語
server-role = 戦闘を開けるのは { $role } とサーバー管理者です。
server-no-role = 誰でも戦闘を開けます。
mistake-managers-only = 変更には「サーバー管理」の権限が必要です。
mistake-needs-role = このサーバーでGMをするには { $role } のロールが必要です。
