package params

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// IsTracker reports whether a decoded name, in any letter case, means tracking on every site.
// A name that some site needs, such as "ref", "id", "source" or "si", must never be listed.
func IsTracker(name string) bool {
	const longest = 32
	var lower [longest]byte
	n := copy(lower[:], name)
	for i, b := range lower[:n] {
		if syntax.Capitals.Has(b) {
			lower[i] = b | 0x20
		}
	}
	switch string(lower[:n]) {
	case "gclid", "gclsrc", "gbraid", "wbraid", "dclid", "gad_source", "gad_campaignid", "srsltid", "_ga", "_gl", // Google
		"ga_source", "ga_medium", "ga_campaign", "ga_term", "ga_content", "ga_place",
		"fbclid", "fb_action_ids", "fb_action_types", "fb_ref", "fb_source", "mibextid", "igshid", "igsh", // Meta
		"msclkid", "li_fat_id", // Microsoft
		"yclid", "ymclid", "ysclid", "_openstat", // Yandex
		"twclid", "ttclid", "sccid", "rdt_cid", "epik", "tblci", "dicbo", // other advertising networks
		"irclickid", "cjevent", "rb_clickid", "wickedid", "_branch_match_id", "_branch_referrer", // attribution
		"s_kwcid", "ef_id", "s_cid", "adobe_mc", "adobe_mc_ref", "mkt_tok", // Adobe
		"_hsenc", "_hsmi", "__hssc", "__hstc", "__hsfp", "hsctatracking", // HubSpot
		"hsa_acc", "hsa_ad", "hsa_cam", "hsa_grp", "hsa_kw", "hsa_la", "hsa_mt", "hsa_net", "hsa_ol", "hsa_src", "hsa_tgt", "hsa_ver",
		"mtm_campaign", "mtm_cid", "mtm_content", "mtm_group", "mtm_keyword", "mtm_kwd", "mtm_medium", "mtm_placement", "mtm_source", // Matomo
		"pk_campaign", "pk_cid", "pk_content", "pk_keyword", "pk_kwd", "pk_medium", "pk_source", "piwik_campaign", "piwik_kwd",
		"mc_cid", "mc_eid", "ml_subscriber", "ml_subscriber_hash", "_kx", "vero_id", "vero_conv", "ck_subscriber_id", // newsletters
		"oly_anon_id", "oly_enc_id", "elqtrackid", "elqcampaignid", "_bhlid", "pnespid", "__s", "at_recipient_id", "at_recipient_list",
		"bbeml", "bsft_clkid", "bsft_uid", "et_rid", "ss_email_id", "vgo_ee",
		"oft_c", "oft_ck", "oft_d", "oft_id", "oft_ids", "oft_k", "oft_lk", "oft_sk", // more from the lists of Brave and Firefox
		"fb_comment_id", "guce_referrer", "guce_referrer_sig", "unicorn_click_id":
		return true
	}
	return strings.HasPrefix(string(lower[:n]), "utm_")
}
