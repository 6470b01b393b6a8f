## Commands

command-sheet = シート
    .description = キャラクターと魔物のシート
command-sheet-import = 読込
    .description = URLやファイルからシートを読み込みます
command-sheet-new = 作成
    .description = シートを作ります（省略するとフォーム）
command-sheet-edit = 編集
    .description = シートを編集します（省略するとフォーム）
command-sheet-show = 表示
    .description = シートを表示します
command-sheet-list = 一覧
    .description = キャラクターと魔物図鑑の一覧
command-sheet-export = 書出
    .description = シートをファイルに書き出します
command-sheet-delete = 削除
    .description = シート、または自分の全データを削除します
command-encounter = 遭遇
    .description = 保存した遭遇とパーティ
command-encounter-save = 保存
    .description = この戦闘の編成、またはファイルを保存します
command-encounter-list = 一覧
    .description = 保存した遭遇の一覧
command-encounter-export = 書出
    .description = 遭遇をファイルに書き出します
command-encounter-delete = 削除
    .description = 保存した遭遇を削除します
command-gm-rest = 休息
    .description = HP・MP・アイテムを元に戻す

option-sheet = シート
    .description = 自分のシート
option-encounter = 遭遇
    .description = 保存した遭遇
option-url = url
    .description = シートのURL
option-combat-join-name = 名前
    .description = 担当者のいない味方の名前
option-sheet-import-name = 名前
    .description = 保存する名前、または複数あるうちのどれか
option-sheet-import-text = 貼り付け
    .description = ココフォリアの駒、チャットパレット、魔物データ
option-sheet-new-classes = 技能
    .description = 例：ファイター3 スカウト2
option-sheet-new-abilities = 能力値
    .description = 能力値を順に（例：14 12 18 16 9 11）
option-sheet-new-weapons = 武器
    .description = 例：レイピア 威力=12；弓 カテゴリ=ボウ 威力=15 射程=30
option-sheet-new-spells = 魔法
    .description = 例：キュア mp=3 回復=10
option-sheet-new-items = アイテム
    .description = 例：ポーション 数=2 回復=20
option-sheet-new-feats = 特技
    .description = 例：全力攻撃、かばう
option-sheet-new-side = 陣営
    .description = 敵は魔物図鑑に入ります
option-sheet-edit-figures = データ
    .description = 例：hp=30 武器.弓.射程=30（項目=- で削除）
option-sheet-delete-everything = 全データ
    .description = 自分の全データを削除（確認があります）
option-encounter-save-side = 陣営
    .description = この陣営だけを保存

## Sheets

sheet-made = 📝 **{ $name }** を保存しました。
sheet-imported = 📥 **{ $name }** を読み込みました。
sheet-imported-again = 📥 **{ $name }** を読み込み直しました。自分で追加した内容は残っています。
sheet-replaced = 📥 **{ $name }** を置き換えました。以前のシートを添付します。
sheet-earlier-attached = 置き換える前のシートを添付します。
sheet-palette-attached = 📥 **{ $name }** にロールを{ $count }件登録しました。
sheet-mounts-kept = 🐎 騎獣を魔物図鑑に保存しました：{ $names }
sheet-heading = **{ $name }**（{ $game }）
sheet-in-bestiary = -# 魔物図鑑にあります（本人だけが見られます）。
sheet-line = **{ $key }**：{ $value }
sheet-entry = { $name }（{ $figures }）
sheet-feats-applied = **ボットが処理する特技**：{ $feats }
sheet-feats-labels = **名前だけの特技**（合計値に含まれる分だけ有効）：{ $feats }
sheet-gaps-vital = ⛔ **戦闘に出すには入力が必要です**：{ $gaps }
sheet-gaps = ✏️ **未入力**：{ $gaps }
sheet-held-back = ⛔ **{ $name }** の { $gaps } が不明なため、追加していません。シートは保存しました。「不足を入力」のあと「戦闘に追加」を押すか、同じコマンドに次を付け、…を数値にしてやり直してください： データ:{ $example }
sheet-list-characters = **キャラクター**：{ $names }
sheet-list-bestiary = **魔物図鑑**：{ $names }
sheet-none = シートはまだありません。/シート 読込 か /シート 作成 をどうぞ。
sheet-exported = **{ $name }** のファイルです。/シート 読込 で読み戻せます。
sheet-deleted = 🗑️ **{ $name }** を削除しました。控えを添付します。
sheet-join-choices = 担当するキャラクターを選ぶか、自分のキャラクターを用意してください。
sheet-button-fill = 不足を入力
sheet-button-fill-more = 不足を入力（{ $page }）
sheet-button-edit = 編集
sheet-button-join = 戦闘に参加
sheet-button-add = 戦闘に追加
sheet-button-refresh = 再読み込み
sheet-button-new = シートを作る
sheet-button-import = シートを読み込む
sheet-button-erase = 全データを削除する
sheet-button-rest = 休息して全快で始める

## Forms. A label takes 45 characters.

sheet-form-new = シートの作成
sheet-form-import = シートの読み込み
sheet-field-url = シートのURL（ゆとシート・保管所）
sheet-field-text = または駒・チャットパレット・魔物データを貼る
sheet-field-name = 名前
sheet-field-figures = データ（項目=値）
sheet-field-entries = { $key }（1行に1つ）
sheet-field-sw2a-classes = 技能（例：ファイター3 スカウト2）
sheet-field-sw2a-abilities = 器用 敏捷 筋力 生命 知力 精神（例：14 12 18 16 9 11）
sheet-field-sw2a-weapons = 武器（例：レイピア カテゴリ=ソード 威力=12）
sheet-field-sw2a-figures = その他（例：防護点=4 特技=全力攻撃）
sheet-field-zones-hp = HP
sheet-field-zones-abilities = 筋力 器用さ 素早さ 生命 知力（例：12 10 13 11 9）
sheet-field-zones-weapons = 武器（例：長剣 ダメージ=2d6 レベル=3）
sheet-field-zones-figures = その他（例：防護点=2 荷重=1）

## What an import has to say

note-unreadable = ⚠️ { $name }：{ $key } の「{ $text }」を読み取れなかったため、空欄にしました。
note-zero-hp = ⚠️ { $name }：{ $key } が0になっています。出力元が数値を読めなかったものとみなし、空欄にしました。
note-version = ⚠️ { $name } はソード・ワールド2.5のシートです。2.5の戦闘ではそのまま使えますが、この卓のルールでは一部の特技の扱いが異なります。
note-crossbow = { $name }：シートにあるクロスボウの追加ダメージは修正値だけです。残りはルールに従って加えます（2AではH32）。
note-mount-level = ⚠️ { $name } のレベルが未設定か適正範囲外のため、レベル{ $level }のデータを読みました。
note-stock-piece = ⚠️ { $name } はユドナリウムの初期値（HP200・能力値すべて24）のままです。
note-bonuses = ⚠️ { $name }：能力値がボーナスの値と思われるため、その6倍を能力値としました。
note-no-feats = { $name }：駒には特技・技芸・アイテムの一部しか入っていません。「編集」で足すか、元のシートを読み込んでください。
note-link-failed = ⚠️ { $name } の参照URLを読み込めなかったため、駒のデータを使いました。

## Encounters and rests

encounter-saved = 💾 **{ $name }** を保存しました：{ $members }
encounter-replaced = 同じ名前の以前のデータを添付します。
encounter-line = **{ $name }**（{ $game }）：{ $members }
encounter-none = 保存した遭遇はありません。/遭遇 保存 で戦闘の編成を保存できます。
encounter-exported = **{ $name }** のファイルです。/戦闘 準備 で読み込めます。
event-spells-remembered = 📝 **{ $who }** のシートに記録しました：{ $spells }

## Mistakes

mistake-bad-pairs = { $key } の「{ $text }」を読み取れません。名前と数値の組で書いてください{ $order ->
        [none] {""}
        *[other] （{ $order } の順に数値だけでも可）
        }。
mistake-no-sheet = 該当するシートがありません。/シート 読込 か /シート 作成 をどうぞ。
mistake-sheet-exists = { $name } というシートはすでにあります。/シート 編集 で変更するか、別の名前にしてください。
mistake-shelf-full = 保存できるのは{ $limit }件までです。不要なものを削除してください。
mistake-whole-name = 削除するには名前を省略せずに指定してください：{ $name }
mistake-already-joined = { $who } はすでにあなたの担当で参加しています。
mistake-one-source = { $options } はどれか1つだけ指定してください。
mistake-start-lacks = { $name } の { $gaps } が不明です。ファイルなしで戦闘を準備し、/gm 追加 でそのファイルを渡すと入力できます。
mistake-hp-by-part = { $name } のHPは部位ごとです。データ:部位.{ $part }.hp=20 のように部位を指定してください。
mistake-figure-unknown = { $who } の{ $figure }はシートから読み取れていません。GMが /gm 変更 の データ:{ $key }=… で指定してください。
mistake-no-address = { $name } はURLから読み込んだシートではありません。ファイルかURLを指定してください。
mistake-rest-in-combat = 戦闘中は休息できません。/gm 回復 を使うか、先に戦闘を終了してください。
mistake-no-sheets-in-file = { $name } にはキャラクターも魔物も入っていません。
mistake-unknown-format = { $name } は読み込める形式ではありません。対応形式：ゆとシートII（JSON・テキスト）、キャラクター保管所（JSON）、ココフォリア、ユドナリウム、チャットパレット、魔物データ、乱戦のTOML。
mistake-bad-json = { $name } はJSONとして読めません（{ $line }行 { $column }文字目）。書き換えられたか、途中で切れているかもしれません。出力し直してファイルで添付してください。
mistake-bad-xml = { $name } はXMLとして読めません：{ $problem }
mistake-xml-entities = { $name } にはDTDやエンティティの宣言があります。ユドナリウムのデータには通常ないため、読み込みません。
mistake-bad-zip = { $name } は壊れているか、暗号化または特殊な圧縮がされたzipです。
mistake-web-page = { $name } はシートのデータではなくウェブページです。シートのURLを指定するか、JSONを添付してください。
mistake-hokanjo-text = キャラクター保管所のテキスト出力は空欄がずれるため読み込めません。シートのURLを指定してください。
mistake-sheet-hidden = そのシートは非公開です（閲覧権限がありません）。公開するか、持ち主がログインしてJSONをダウンロードし、添付してください。
mistake-sheet-site-error = シートのサイトがエラーを返しました：{ $text }
mistake-sheet-not-found = そのURLにシートが見つかりません。IDを確認してください。非公開や削除済みの可能性もあります。
mistake-not-a-creature = そのシートはソード・ワールドのキャラクターでも魔物でもありません。
mistake-bad-address = 「{ $text }」はシートのURLではありません。IDを含む、シートのページのURLをコピーしてください。
mistake-host-not-allowed = { $host } からは読み込めません（対応：{ $hosts }）。シートのJSONを添付するか、ボットの管理者に SHEET_HOSTS への追加を依頼してください。
mistake-fetch-failed = { $host } から正しい応答がありません。時間をおいて試すか、シートのJSONを添付してください。
mistake-nothing-to-add = そのファイルにはキャラクターも魔物も入っていません。

## Kinds of creature

term-familiar = 使い魔
term-golem = ゴーレム
term-undead = アンデッド
term-mount = 騎獣
term-construct = 魔法生物
term-barbarous = 蛮族

## Editing

mistake-bad-entry = 変更する項目も指定してください：{ $key }.項目=値
