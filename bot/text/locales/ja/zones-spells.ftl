library-beyond-zones = {"  "}⚠️ 簡易戦闘ルールにない{ $words }は、適用せずに使います。
mistake-spell-needs-number = 【{ $spell }】には、「発動値12」のように発動値を書いてください。
mistake-spell-for-zones = 【{ $spell }】は発動値か詠唱時間のある、簡易戦闘ルール用の呪文です。
