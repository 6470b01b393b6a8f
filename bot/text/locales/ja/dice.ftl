## Commands

command-roll = ロール
    .description = ダイスを振ります（2d6+3>=10、k20+5@9、登録ロール、ランダム表）
command-odds = 確率
    .description = ダイス式や攻撃の確率と期待値を計算します
command-secret = シークレット
    .description = シークレットダイス
command-secret-view = 確認
    .description = シークレットダイスの結果を見ます（本人と、戦闘中のGM）
command-secret-reveal = 公開
    .description = 自分のシークレットダイスの結果を公開します
command-macro = 登録ロール
    .description = よく使うダイス式の登録
command-macro-save = 保存
    .description = ダイス式に名前をつけて保存します
command-macro-list = 一覧
    .description = 登録ロールの一覧を表示します
command-macro-delete = 削除
    .description = 登録ロールを削除します
command-table = ランダム表
    .description = このサーバーのオリジナル表
command-table-save = 保存
    .description = ランダム表を作成・変更します
command-table-show = 表示
    .description = ランダム表の内容を表示します
command-table-list = 一覧
    .description = ランダム表の一覧を表示します
command-table-delete = 削除
    .description = ランダム表を削除します

option-dice = ダイス
    .description = ダイス式とコメント、または登録ロールや表の名前
option-odds-actor = 行動者
    .description = 攻撃する側（省略すると自分）
option-roll-secret = シークレット
    .description = 結果を自分だけに表示します
option-roll = ロール
    .description = どのロールか（省略すると最新）
option-macro-save-dice = ダイス
    .description = ダイス式（シートの値も参照できます）
option-macro-save-sheet = シート
    .description = 最新のキャラクターシート専用として保存します
option-table-save-entries = 項目
    .description = 「;」区切りの項目（省略すると入力欄が開きます）
option-table-save-dice = ダイス
    .description = 2d6 や d66 など（省略するとダイス1個）
option-table-save-file = ファイル
    .description = 1行に1項目を書いたテキストファイル

## Results

button-roll = 🎲 振る
button-roll-again = 🎲 もう一度
roll-success = 成功
roll-failure = 失敗
roll-automatic-success = 自動的成功
roll-automatic-failure = 自動的失敗
roll-super-success = 超成功
roll-natural-high = （判定なら自動的成功）
roll-natural-low = （判定なら自動的失敗）
roll-power = 威力{ $power }{ $critical ->
        [none] {""}
        *[other] {" "}C値{ $critical }
        }
roll-criticals = クリティカル（{ $count }回転）
roll-successes = 成功数 **{ $count }**
roll-no-target = 目標値なし
roll-highest = 最大 **{ $highest }**／合計 { $sum }
roll-dexterity = 器用度
roll-agility = 敏捷度
roll-strength = 筋力
roll-vitality = 生命力
roll-intelligence = 知力
roll-spirit = 精神力
roll-doubt = ⚠️ 「{ $word }」はコメントとして扱いました。式の一部なら、直前の空白を消すか演算子でつないでください。
roll-assumed = シートにないため修正なしとして扱いました：{ $names }
roll-working-in-file = 出目の内訳は添付ファイルにあります。
roll-all-in-file = 結果は添付ファイルにあります。

## Secret rolls

button-view-secret = 見る（本人・GM）
button-view-own-secret = 見る（本人のみ）
button-reveal-secret = 全員に公開
secret-heading = 🔒 シークレットダイス（見られるのはあなただけです）
secret-heading-shared = 🔒 シークレットダイス（見られるのは { $user } と、この戦闘が終わるまではGMの { $gm } です）
secret-rolled = 🔒 { $user } がシークレットダイスを振りました。
secret-revealed = 🔓 シークレットダイスの結果を公開します
mistake-no-secret-roll = そのシークレットダイスは見つかりません。保存されるのは、チャンネルごとに各自の最新{ $limit }件です。
mistake-secret-not-yours = 公開できるのは振った本人だけです。
mistake-secret-not-for-you = 見られるのは、振った本人と、本人が参加している戦闘のGM（戦闘終了まで）だけです。

## Odds

odds-heading = 📊 { $expression } { $label }
odds-success = 成功率 **{ $chance }**
odds-mean = 期待値 **{ $mean }**（最小 { $low }、{ $high ->
        [none] 上限なし
        *[other] 最大 { $high }
        }）
odds-power = クリティカル { $high }、自動的失敗 { $low }
odds-automatic = 自動的成功 { $high }、自動的失敗 { $low }
odds-percentiles = パーセンタイル　{ $totals }
odds-each-repeat = { $count }回のうち、1回あたりの確率です。
odds-attack = 📊 **{ $who }** の攻撃
odds-prospect = { $target }：命中率 **{ $hit }**、ダメージ期待値 **{ $mean }**（命中時 { $on_hit }）
odds-attack-note = -# 攻撃1回あたりの適用ダメージです。命中時の追加ダメージを含み、連続攻撃、後のラウンドの毒、かばう・カウンターは含みません。
mistake-odds-dice-or-target = 2d6+5>=12 のようなダイス式か、戦闘中の対象のどちらか一方を指定してください。
mistake-odds-unknown-figures = データの分からない相手との確率は表示できません。先に正体を見抜くか、GMに相談してください。
mistake-odds-no-total = 合計値のないロールなので、確率は計算できません。計算できるのは、加算ロール、判定、KH・DLなど、目標値つきの成功数、上方無限ロール、威力表です。
mistake-odds-too-large = 組み合わせが多すぎて、正確な確率を計算できません。ダイスの数や数値を小さくしてください。
mistake-odds-zero-divisor = 出目によっては0で割ることになるため、確率を計算できません。

## Saved rolls and random tables

macro-saved = **{ $name }** を登録しました：{ $dice }
macro-on-sheet = 保存先：{ $name } のシート
macro-replaced = 変更前：{ $dice }
macro-deleted = **{ $name }** を削除しました：{ $dice }
macro-line = **{ $name }**：{ $dice }
macro-of-sheet = 📄 { $name } のシート
macro-of-user = 👤 キャラクター共通
macro-list-empty = 登録ロールはまだありません。/登録ロール 保存 で追加できます。
table-saved = 保存しました。/ロール { $name } で振れます。
table-replaced = 変更前の表を添付します。
table-deleted = { $name } を削除しました。内容は次のとおりでした。
table-list = ランダム表：{ $names }
table-list-empty = ランダム表はまだありません。/ランダム表 保存 で追加できます。
table-form = ランダム表
table-form-entries = 1行に1項目（例：「雨」「2-4:雨」）
table-needs-entries = 表の項目かファイルを指定してください。
mistake-name-is-notation = 「{ $name }」はダイス式として読めるため、名前には使えません。
mistake-macro-needs-sheet = 保存先のシートがありません。シートを読み込むか、「シート」を指定せずに保存してください。
mistake-too-many-saved = 保存できるのは{ $limit }件までです。不要なものを削除してください。
mistake-table-needs-server = ランダム表は、ボットが参加しているサーバーで使えます。
mistake-table-not-yours = { $name } を変更できるのは、作成者とサーバー管理者だけです。
mistake-table-entries-or-file = 項目とファイルは、どちらか一方だけを指定してください。
mistake-table-too-long-for-form = 入力欄は{ $limit }文字までです。この表はファイルを指定して変更してください。
mistake-table-size = 表の項目は1〜{ $entries }個、各{ $length }文字までです。
mistake-table-long-entry = 「{ $text }…」が長すぎます。1項目は{ $length }文字までです。
mistake-table-count = { $dice } の結果は{ $totals }通りですが、項目は「{ $text }」までの{ $entries }個です。数を合わせるか、「2-4:雨」のように出目を書いてください。
mistake-table-entry = 「{ $text }」は「2-4:雨」の形で書いてください。出目は、すべての項目に書くか、どれにも書かないかのどちらかです。
mistake-table-dice = 「{ $text }」は表のダイスに使えません。2d6 や d66 のような式にしてください。
mistake-table-unreachable = { $dice } では「{ $text }」が出ることはありません。
mistake-table-cover = { $dice } の結果 { $total } に対応する項目がないか、重複しています（「{ $text }」の付近）。ダイスが違う場合は「ダイス」で指定してください。

## Mistakes in notation. The place is the typed text with a pointer in it.

mistake-dice-unexpected = 👉 から先を式として読めません。コメントなら、空白を入れて記号以外で書き始めてください：{ $place }
mistake-dice-needs-number = 👉 の位置に数値かダイスが必要です（例：2d6+3、k20+5）：{ $place }
mistake-dice-no-dice = ダイスがありません。2d6 のように空白なしで書いてください。計算だけなら c(1+2) です：{ $place }
mistake-dice-cannot-mix = ここには数値だけが書けます。別のロールは混ぜられません：{ $place }
mistake-dice-unclosed = 👉 の位置に「{ $bracket }」が必要です：{ $place }
mistake-dice-zero-divisor = 0では割れません：{ $place }
mistake-dice-rolled-zero = 割る数の出目が0になったため、結果を出せません。
mistake-dice-bad-count = ダイスの個数が正しくありません：{ $place }
mistake-dice-bad-sides = ダイスの面数は1〜{ $limit }にしてください：{ $place }
mistake-dice-bad-power = 威力は0〜{ $limit }にしてください：{ $place }
mistake-dice-bad-repeats = 回数は1〜{ $limit }にしてください：{ $place }
mistake-dice-repeated-option = 同じ指定、または両立しない指定が重なっています：{ $place }
mistake-dice-before-or-after = 半減や倍化の前に足すのか後に足すのか分かりません。k20+5h+(1+1) のように括弧でまとめてください：{ $place }
mistake-dice-endless-critical = 必ずクリティカルするため、ロールが終わりません。C値を上げてください：{ $place }
mistake-dice-endless = どの出目でも振り足しになるため、ロールが終わりません：{ $place }
mistake-dice-needs-threshold = 5r6>=4 や 3u6[6] のように、振り足す出目を指定してください：{ $place }
mistake-dice-too-few-items = 選択肢を2つ以上、または A-F のような範囲を書いてください：{ $place }
mistake-dice-bad-range = 範囲は小さい順に、{ $limit }個以内で書いてください：{ $place }
mistake-dice-bad-takes = 選ぶ個数は1〜{ $limit }にしてください：{ $place }
mistake-dice-too-many = 一度に振れるダイスは{ $limit }個までです：{ $place }
mistake-dice-too-many-rerolls = 振り足しが上限（繰り返し全体で{ $limit }個）を超えました。
mistake-dice-too-deep = 括弧の入れ子は{ $limit }段までです：{ $place }
mistake-dice-huge-number = 数値は{ $limit }桁までです：{ $place }
mistake-dice-too-long = ダイス式は、シートの値を入れた後で{ $limit }文字までです。
mistake-dice-unknown-value = 「{ $name }」という値がシートにありません。戦闘中は担当キャラクター、それ以外は最新のシートを参照します。
mistake-dice-circular-value = 「{ $name }」の参照が循環しているか、{ $limit }段を超えています。
