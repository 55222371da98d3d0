course-count-title = Bilangin hanggang huli
course-count = May libreng tira kapag sa imbakan mo ang huling buto. Aling bahay ang doon matatapos?
course-count-point = Huling buto lang ang mahalaga, kaya bilangin muna bago maghasik.

course-again-title = Libreng tira, may kasunod pa
course-again = Kumuha ng libreng tira, saka tumingin ulit. Baka may ibang bahay nang naging sakto.
course-again-point = Binabago ng bawat hasik ang mga bahay sa unahan. Magbilang ulit pagkatapos.

course-capture-title = Bumagsak sa bakante
course-capture = Kapag sa bakante mong bahay ang huling buto, iyo ang lahat ng katapat. Hanapin ang kain.
course-capture-point = Sandata ang mga bakante mong bahay. Tingnan kung alin ang aabot sa bawat isa.

course-lookAcross-title = Tingnan ang katapat
course-lookAcross = Higit sa isang bahay ang makakakain dito. Tingnan ang katapat, at kunin ang pinakamarami.
course-lookAcross-point = Ang halaga ng bakanteng bahay ay ang laman ng katapat nito.

course-nearestFirst-title = Unahin ang pinakamalapit
course-nearestFirst = May ilang bahay na sakto. Kumuha ng tatlong sunod na libreng tira.
course-nearestFirst-point = Magsimula sa tabi ng imbakan, at mananatiling handa ang mga libreng tira sa likod.

course-plan-title = Magplano ng kain
course-plan = Nababakante ang bahay sa libreng tira. Kumuha ng isa, saka bumagsak sa bahay na iyon.
course-plan-point = Sa dalawang sunod na tira, hindi na makakadepensa si Pepper.

course-dodge-title = Umiwas sa panganib
course-dodge = Nagbabanta si Pepper na kainin ang isa mong bahay. Ilikas ang mga buto nito.
course-dodge-point = Bago tumira, tingnan ang katapat ng mga bakanteng bahay ng kalaban.

course-block-title = Lagyan ang bakante
course-block = Nagbabantang kumain si Pepper. Hulugan ng buto ang bahay na babagsakan niya.
course-block-point = Hindi makakakain ang bahay na may laman, kahit iisang buto.

course-upset-title = Sirain ang bilang niya
course-upset = Nagbabantang kumain si Pepper. Dagdagan ng buto ang bahay na ihahasik niya.
course-upset-point = Isang dagdag na buto, at sa iba na mahuhulog ang huli niya.

course-strikeFirst-title = Unahan mo siya
course-strikeFirst = Nagbabantang kumain si Pepper. Kainin ang mismong bahay na ihahasik niya.
course-strikeFirst-point = Ang pinakamahusay na depensa ay may kain din.

course-bait-title = Huwag kumagat sa pain
course-bait = Makakakain ka, pero mas marami ang kakainin ni Pepper. Hanapin ang tirang wala siyang makakain.
course-bait-point = Bago kumain, silipin ang sagot.

course-roundTheCorner-title = Paikot pauwi
course-roundTheCorner = Dumadaan sa hanay ni Pepper ang malaking bahay at umuuwi sa iyo. Gamitin ito para kumain.
course-roundTheCorner-point = Nahuhulugan nito sa daan ang katapat ng bakante mong bahay, kaya laging may nakakain.

course-oneLap-title = Saktong isang ikot
course-oneLap = 13 hakbang ang isang ikot sa board na ito. Saan matatapos ang bahay na may 13?
course-oneLap-point = Natatapos ito sa sariling bahay, na bakante na noon, kaya lagi itong nakakakain.

course-spoil-title = Sirain ang libreng tira niya
course-spoil = May mga bahay si Pepper na sakto para sa libreng tira. Pasobrahan lahat.
course-spoil-point = Maliit na bayad ang ilang buto para mapigil ang sunod-sunod na tira.

course-starve-title = Huwag siyang bigyan
course-starve = Paubos na si Pepper. Tumira nang walang naibibigay na buto sa kanya.
course-starve-point = Magagamit ng kalaban ang mga butong lumampas sa imbakan mo.

course-wait-title = Saka na ang libreng tira
course-wait = Sa dulo, mas mahalaga ang reserbang tira kaysa isang buto. Huwag muna ang libreng tira, at huwag siyang bigyan.
course-wait-point = Naroon pa rin ang butong iyon, pati ang tira.

course-stayAlive-title = Huwag maubusan
course-stayAlive = May paraang uubos sa hanay mo sa turnong ito mismo, at sayang ang panalo. Hanapin ang isa pa.
course-stayAlive-point = Inubos ng isang paraan ang lahat ng tira sa iisang turno. Magreserba ng isa.

course-squeeze-title = Ipitin mo siya
course-squeeze = Iisa ang tira ni Pepper, at mabibigyan ka nito. Huwag siyang bigyan ng buto, para mapilitan siya.
course-squeeze-point = Bawal mag-pass, kaya mapipilitan sa pangit na tira ang kalabang walang maganda.

course-finish-title = Ubusin ang buto niya
course-finish = Kapag ubos ang hanay ni Pepper, iyo ang buong hanay mo. Ubusin na ito.
course-finish-point = Tapos agad ang laro, at mapupunta sa imbakan mo ang buong hanay mo.

course-reachTarget-title = Abutin ang target
course-reachTarget = Sa Karibal, panalo agad ang unang umabot sa 25. Abutin ito sa turnong ito.
course-reachTarget-point = Bilangin muna kung ilan pa ang kailangan mo bago ang lahat.

course-stopTarget-title = Harangin siya
course-stopTarget = Aabot si Pepper sa 25 sa susunod niyang tira. Pigilan siya.
course-stopTarget-point = Kapag isang tira na lang ang kalaban mula sa target, iyon ang unahin.

course-hoard-title = Ang karera sa dulo
course-hoard = Dehado ka, pero iyo sa dulo ang hanay mo. Ipunin ito hanggang maubusan siya.
course-hoard-point = Sa maliliit na tirang hindi lumalabas sa hanay mo, mauunang maubusan ang kalabang kapos.
