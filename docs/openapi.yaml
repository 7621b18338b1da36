openapi: 3.0.3
info:
  title: Legwork
  version: '1'
  description: Everything that a page can do in a campaign. Money is in copper.
paths:
  /api/v1/campaigns:
    get:
      operationId: list-campaigns
      description: List the campaigns that this token can reach.
      summary: List campaigns
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: create-campaign
      description: Start a campaign, as its DM.
      summary: Create campaign
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCampaignRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}:
    get:
      operationId: get-campaign
      description: Show a campaign, its house rules and the state of its table.
      summary: Get campaign
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-campaign
      description: Rename a campaign or change its house rules. Changing `inventory`
        converts every item.
      summary: Edit campaign
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditCampaignRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: delete-campaign
      description: Delete a campaign for everyone, with its log and its guests. It
        cannot be undone.
      summary: Delete campaign
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Gone'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/affect:
    post:
      operationId: affect
      description: Give several targets the same damage, healing or effect, as one
        event.
      summary: Affect
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AffectRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/asks:
    get:
      operationId: list-asks
      description: List the rolls that have been asked for, and not yet made.
      summary: List asks
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - asks
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AskList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: ask-for-roll
      description: |-
        Ask some or all for a check or save. Foes roll at once, in secret.

        With neither `characters` nor `targets`, everyone present is asked.
      summary: Ask for roll
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - asks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AskForRollRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AsksReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/asks/{ask}/answer:
    post:
      operationId: answer
      description: Make a roll that was asked for, and take what comes of it.
      summary: Answer
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/ask'
      - $ref: '#/components/parameters/campaign'
      tags:
      - asks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswerRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/asks/roll:
    post:
      operationId: roll-for-the-rest
      description: Make every roll that is still owed, as one event.
      summary: Roll for the rest
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - asks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollForTheRestRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AsksReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/asks/withdraw:
    post:
      operationId: withdraw-asks
      description: Let everyone off the rolls that they still owe.
      summary: Withdraw asks
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - asks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawAsksRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AsksReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/carriers:
    get:
      operationId: list-carriers
      description: List the hirelings, mules and carts.
      summary: List carriers
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - carriers
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CarrierList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/carriers/{carrier}:
    get:
      operationId: get-carrier
      description: Show a carrier and its load.
      summary: Get carrier
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/carrier'
      tags:
      - carriers
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Carrier'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-carrier
      description: Change a carrier by hand.
      summary: Edit carrier
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/carrier'
      tags:
      - carriers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditCarrierRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CarrierReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/carriers/{carrier}/dismiss:
    post:
      operationId: dismiss-carrier
      description: A carrier leaves. The load goes back to its owners or, on a DM's
        word, leaves too.
      summary: Dismiss carrier
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/carrier'
      tags:
      - carriers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DismissCarrierRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/carriers/{carrier}/give:
    post:
      operationId: hand-over-carrier
      description: Give a carrier to a character, or take on the party's or a dead
        employer's.
      summary: Hand over carrier
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/carrier'
      tags:
      - carriers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOverCarrierRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CarrierReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/carriers/{carrier}/pay-wages:
    post:
      operationId: pay-wages
      description: Pay a carrier what they are owed, as far as the purse goes.
      summary: Pay wages
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/carrier'
      tags:
      - carriers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PayWagesRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CarrierReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/catalogue:
    get:
      operationId: list-catalogue
      description: List this campaign's catalogue, which is also its shop.
      summary: List catalogue
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - catalogue
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WareList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: edit-catalogue
      description: Add a ware, or change the one of this name. Items already on sheets
        follow.
      summary: Edit catalogue
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - catalogue
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EditCatalogueRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WareReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/catalogue/reset:
    post:
      operationId: reset-catalogue
      description: Give a ware its usual figures again or, if a DM added it, take
        it out of the catalogue.
      summary: Reset catalogue
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - catalogue
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetCatalogueRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters:
    get:
      operationId: list-characters
      description: List the sheets that you may read. With no `limit`, a page ends
        by 2,500 items.
      summary: List characters
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - characters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: create-character
      description: Make a character. A name is enough; a starter kit fills in a sheet
        of any level.
      summary: Create character
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateCharacterRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}:
    get:
      operationId: get-character
      description: Show a sheet.
      summary: Get character
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-character
      description: Set values on a sheet by hand. Send only those that change; scores
        and skills are merged.
      summary: Edit character
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditCharacterRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: delete-character
      description: Delete a character. Their items go to the stash, and their coin
        and carriers to the party.
      summary: Delete character
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/builds:
    get:
      operationId: list-builds
      description: 'List what can be improvised: every legal build or, with a budget,
        those that it covers.'
      summary: List builds
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      - $ref: '#/components/parameters/kind'
      tags:
      - characters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Builds'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/buy:
    post:
      operationId: buy
      description: Buy from the catalogue, at home or at an open shop. More of what
        they have joins its row.
      summary: Buy
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BuyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/camp-action:
    post:
      operationId: camp-action
      description: Take one camp action in the interlude, from the DM's list.
      summary: Camp action
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampActionRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/carriers:
    post:
      operationId: hire-carrier
      description: Take on a hireling, or buy a mule or a cart.
      summary: Hire carrier
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HireCarrierRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CarrierReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/cast:
    post:
      operationId: cast
      description: |-
        Cast a spell on several foes, as one event. The app rolls their saves, in secret.

        With no `saving_throw` it simply lands, and with no `targets` it is on the caster. A character
        among the targets is asked for the save.
      summary: Cast
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CastRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/check:
    post:
      operationId: check
      description: Roll a skill, save, tool or plain ability. `ability` replaces a
        skill's or tool's own.
      summary: Check
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/concentration-save:
    post:
      operationId: concentration-save
      description: Make the oldest Constitution save that damage asked for. Failing
        ends the spell.
      summary: Concentration save
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConcentrationSaveRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/damage:
    post:
      operationId: damage
      description: Take damage, from temporary HP first.
      summary: Damage
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DamageRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/death-save:
    post:
      operationId: death-save
      description: Roll a death save. A 1 is two failures, and a 20 gives 1 HP.
      summary: Death save
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeathSaveRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/declare-flashback:
    post:
      operationId: declare-flashback
      description: Once on the job, name the single-use object that they had with
        them all along.
      summary: Declare flashback
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeclareFlashbackRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/draw-money:
    post:
      operationId: draw-money
      description: Take money from the party purse, at home.
      summary: Draw money
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawMoneyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/effects:
    post:
      operationId: add-effect
      description: |-
        Add a condition or another effect. Poisoned, Wound, Grave wound and Trauma are ready-made.

        Only the `condition` field makes one of the SRD's conditions: a name alone never does.
      summary: Add effect
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddEffectRequest'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EffectReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/export:
    get:
      operationId: export-character
      description: Download a character as a file, which any campaign can import.
      summary: Export character
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterFile'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/follow-classes:
    post:
      operationId: follow-classes
      description: |-
        Give a sheet the slots and features of its classes, and make edited ones follow again.

        A sheet with no `classes` takes those in its `classes_on_offer`. What was spent stays spent.
      summary: Follow classes
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FollowClassesRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/forage:
    post:
      operationId: forage
      description: Forage overnight, once a day. Those who are fed eat no rations
        when the day passes.
      summary: Forage
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForageRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/gain-money:
    post:
      operationId: gain-money
      description: Add money that was found or earned in play.
      summary: Gain money
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GainMoneyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/gain-temp-hp:
    post:
      operationId: gain-temp-hp
      description: 'Gain temporary HP. They never add up: the larger number is kept,
        unless you `replace` it.'
      summary: Gain temp hp
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GainTempHpRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/give-money:
    post:
      operationId: give-money
      description: Give money to a character or to the party purse, or take it from
        the dead.
      summary: Give money
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GiveMoneyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/heal:
    post:
      operationId: heal
      description: Regain HP, up to the maximum.
      summary: Heal
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HealRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/import:
    post:
      operationId: reimport-character
      description: Update a character's numbers from a newer file. Wounds, what is
        spent, and items stay.
      summary: Reimport character
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ReimportCharacterRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/improvise-ammunition:
    post:
      operationId: improvise-ammunition
      description: Gather ammunition in a fight. The better of the old and the new
        die is kept.
      summary: Improvise ammunition
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImproviseAmmunitionRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/improvise-armour:
    post:
      operationId: improvise-armour
      description: Improvise body armour, outside a fight. It is worn until it breaks.
      summary: Improvise armour
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImproviseArmourRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/improvise-shield:
    post:
      operationId: improvise-shield
      description: Improvise a shield.
      summary: Improvise shield
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImproviseShieldRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/improvise-weapon:
    post:
      operationId: improvise-weapon
      description: Improvise a weapon. In open mode, no build rolls a budget, and
        then a build spends it.
      summary: Improvise weapon
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImproviseWeaponRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/initiative:
    post:
      operationId: roll-initiative
      description: Roll a character's initiative. One who is not in the order yet
        joins it.
      summary: Roll initiative
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollInitiativeRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CombatantReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/items:
    get:
      operationId: list-items
      description: List a character's items.
      summary: List items
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - characters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: add-item
      description: Put an item on a sheet, at no cost. The catalogue fills in whatever
        is left out.
      summary: Add item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddItemRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/level-up:
    post:
      operationId: level-up
      description: |-
        Take a level that is due: a Hit Die, HP that are rolled, typed or else the average, and
        whatever slots and features the class brings.
      summary: Level up
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LevelUpRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/mark-dead:
    post:
      operationId: mark-dead
      description: Mark a character as dead. Their sheet stays, to be looted or revived.
      summary: Mark dead
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MarkDeadRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/outfit:
    get:
      operationId: preview-outfit
      description: Show what outfitting would cost, and where it would leave both
        limits.
      summary: Preview outfit
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/amounts'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Basket'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: outfit
      description: 'Bring boxes and gear to these amounts: more is bought, and less
        is left in the stash.'
      summary: Outfit
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OutfitRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/powers:
    post:
      operationId: add-power
      description: Add an attack that is no item, or named extra dice. Some cantrips
        are ready-made.
      summary: Add power
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddPowerRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PowerReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/prepare-flashback:
    post:
      operationId: prepare-flashback
      description: At home, give up 3 of the Supply score for a flashback item on
        the next job.
      summary: Prepare flashback
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PrepareFlashbackRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/projects:
    post:
      operationId: start-project
      description: 'Start a project, and pay for it: a ready-made one, or your own.
        It may take no time.'
      summary: Start project
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartProjectRequest'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/remember-kit:
    post:
      operationId: remember-kit
      description: Make what a character has now their usual kit.
      summary: Remember kit
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RememberKitRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/repay-debt:
    post:
      operationId: repay-debt
      description: 'Repay a debt: the sum given, or else as much as the purse can.'
      summary: Repay debt
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RepayDebtRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/rest:
    post:
      operationId: rest
      description: Take a short or a long rest, at a table that plays without the
        job cycle.
      summary: Rest
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/restock-kit:
    get:
      operationId: preview-restock-kit
      description: Show what restocking the usual kit would buy, and its total.
      summary: Preview restock kit
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Basket'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: restock-kit
      description: Buy every resource back up to its usual amount, for one total.
      summary: Restock kit
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestockKitRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/revive:
    post:
      operationId: revive
      description: Bring a character back to life.
      summary: Revive
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviveRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/scavenge:
    post:
      operationId: scavenge
      description: Spend scavenging actions on checks. One with nothing to find is
        refused, at no cost.
      summary: Scavenge
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScavengeRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/scavenge-ritual:
    post:
      operationId: scavenge-ritual
      description: Spend one scavenging action on a spell or ritual that the place
        makes possible.
      summary: Scavenge ritual
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScavengeRitualRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/spend-hit-dice:
    post:
      operationId: spend-hit-dice
      description: 'Spend Hit Dice in a short rest: those of one size, or else the
        largest first.'
      summary: Spend hit dice
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpendHitDiceRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/spend-money:
    post:
      operationId: spend-money
      description: Spend money on something that is not in the shop.
      summary: Spend money
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpendMoneyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/stabilise:
    post:
      operationId: stabilise
      description: Make someone who is dying stable, as a Medicine check or a spell
        does.
      summary: Stabilise
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StabiliseRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/strain:
    post:
      operationId: strain
      description: Make the Strength check to move under a load 5 or more above Capacity.
      summary: Strain
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StrainRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/trackers:
    post:
      operationId: add-tracker
      description: Add a counter. Inspiration, Stress, Downtime project and Spell
        slots are ready-made.
      summary: Add tracker
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddTrackerRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrackerReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/{character}/work-through-rest:
    post:
      operationId: work-through-rest
      description: Give the next long rest or interlude to making one box of anyone's
        Supply.
      summary: Work through rest
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/character'
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WorkThroughRestRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/characters/import:
    post:
      operationId: import-character
      description: Make a character from a file. Counted consumables become dice or
        boxes.
      summary: Import character
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - characters
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportCharacterRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/chronicle:
    get:
      operationId: list-chronicle
      description: List the recaps of the jobs that have ended, in order.
      summary: List chronicle
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChronicleList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/chronicle.md:
    get:
      operationId: download-chronicle
      description: Download the recaps of the jobs that have ended, in order, as Markdown.
      summary: Download chronicle
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      responses:
        '200':
          content:
            text/markdown:
              schema:
                type: string
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/clients:
    get:
      operationId: list-clients
      description: List the campaign's people. Players see those at home, and those
        who have offered a job.
      summary: List clients
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - clients
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClientList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: add-client
      description: Add one of the campaign's people. Unless at home, they are secret
        until they offer a job.
      summary: Add client
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - clients
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddClientRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClientReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/clients/{client}:
    get:
      operationId: get-client
      description: Show one of the campaign's people.
      summary: Get client
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/client'
      tags:
      - clients
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Client'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-client
      description: Change one of the campaign's people.
      summary: Edit client
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/client'
      tags:
      - clients
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditClientRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClientReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: delete-client
      description: Delete one of the campaign's people. Their jobs stay.
      summary: Delete client
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/client'
      tags:
      - clients
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/clients/{client}/picture:
    post:
      operationId: set-client-picture
      description: Give one of the campaign's people a picture. Players see it if
        they know of them.
      summary: Set client picture
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/client'
      tags:
      - clients
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SetClientPictureRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClientReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: remove-client-picture
      description: Take the picture of one of the campaign's people away.
      summary: Remove client picture
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/client'
      tags:
      - clients
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClientReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/close-fight:
    post:
      operationId: close-fight
      description: Put away what the last fight left, and share out its XP if you
        choose.
      summary: Close fight
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CloseFightRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/combatants:
    post:
      operationId: add-foes
      description: Add foes, allies or lines to the fight. A bare fight then has turns.
      summary: Add foes
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - combatants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddFoesRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/combatants/{combatant}:
    get:
      operationId: get-combatant
      description: Show one of those in the fight.
      summary: Get combatant
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/combatant'
      tags:
      - combatants
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Combatant'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-combatant
      description: |-
        Change a place in the order, or a foe. A player may type their own initiative, at first.

        Players are not told of a change to a foe's figures, unless its state changes too.
      summary: Edit combatant
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/combatant'
      tags:
      - combatants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditCombatantRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CombatantReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: remove-combatant
      description: Take someone out of the order. If the turn is theirs, it ends.
      summary: Remove combatant
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/combatant'
      tags:
      - combatants
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/combatants/{combatant}/act:
    post:
      operationId: foe-acts
      description: |-
        Use one of a foe's or an ally's actions: an attack on each target, or one save for them all.

        Players learn what came of it, and never its name, rolls or DC. A hidden foe is revealed.
      summary: Foe acts
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/combatant'
      tags:
      - combatants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FoeActsRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/combatants/{combatant}/damage:
    post:
      operationId: damage-combatant
      description: Deal damage to anyone in the fight. A player may do so to their
        own character.
      summary: Damage combatant
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/combatant'
      tags:
      - combatants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DamageCombatantRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CombatantReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/combatants/{combatant}/react:
    post:
      operationId: react
      description: Halve a hit, or call it a miss, until the end of the turn after
        it.
      summary: React
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/combatant'
      tags:
      - combatants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReactRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CombatantReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/declare-dawn:
    post:
      operationId: declare-dawn
      description: Refresh the dawn trackers of everyone present.
      summary: Declare dawn
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeclareDawnRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/discord:
    get:
      operationId: get-discord
      description: Show whether events are being posted to Discord.
      summary: Get discord
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Discord'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: connect-discord
      description: Post public events to a Discord channel from now on, in place of
        any other channel.
      summary: Connect discord
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConnectDiscordRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiscordReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: disconnect-discord
      description: Stop posting to Discord, and forget the webhook's address.
      summary: Disconnect discord
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiscordReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/effects/{effect}:
    get:
      operationId: get-effect
      description: Show an effect.
      summary: Get effect
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/effect'
      tags:
      - effects
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Effect'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: end-effect
      description: End an effect now. A caster's concentration ends on everyone who
        has it from them.
      summary: End effect
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/effect'
      tags:
      - effects
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}:
    get:
      operationId: get-encounter
      description: 'Show a scene: a leg, a part of the site, or a complication.'
      summary: Get encounter
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-encounter
      description: Change a scene. A new `result` brings a scene from the stock, unless
        a `prompt` is given.
      summary: Edit encounter
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditEncounterRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: drop-encounter
      description: Drop a part of the site, a complication, or a leg that is still
        ahead. Later ones move up.
      summary: Drop encounter
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}/ask:
    post:
      operationId: ask-scene-check
      description: Ask for a scene's check, with its DC kept secret, and with what
        failing brings.
      summary: Ask scene check
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AskSceneCheckRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AsksReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}/hand-out:
    post:
      operationId: hand-out-loot
      description: Hand out a scene's loot. Coin is split, and a resource goes to
        whoever has least of it.
      summary: Hand out loot
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOutLootRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}/next-prompt:
    post:
      operationId: next-prompt
      description: Keep the result, and take its next scene.
      summary: Next prompt
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextPromptRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}/picture:
    post:
      operationId: set-picture
      description: Give a scene a secret picture, in place of any that it has.
      summary: Set picture
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SetPictureRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: remove-picture
      description: Take a scene's picture away, from the players too.
      summary: Remove picture
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}/reveal:
    post:
      operationId: reveal-encounter
      description: Show the players a scene's text, and the name of its result. The
        rest stays yours.
      summary: Reveal encounter
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevealEncounterRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}/roll:
    post:
      operationId: roll-encounter
      description: |-
        Roll or reroll a leg or a complication, or draw another scene for a part of the site.

        For the scene that a made job's story ends in, that brings a new title, client, brief and notes.
      summary: Roll encounter
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollEncounterRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}/show-picture:
    post:
      operationId: show-picture
      description: Show the players a scene's picture.
      summary: Show picture
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShowPictureRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/encounters/{encounter}/throttle:
    post:
      operationId: throttle
      description: 'Make a coming fight a step easier or harder: by who is in it,
        or else by their HP.'
      summary: Throttle
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/encounter'
      tags:
      - encounters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThrottleRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/end-fight:
    post:
      operationId: end-fight
      description: End the fight. Whatever is still to be rolled, such as Supply that
        was marked, is rolled.
      summary: End fight
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndFightRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/events:
    get:
      operationId: list-events
      description: List the log, oldest first unless `order` says otherwise.
      summary: List events
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/action'
      - $ref: '#/components/parameters/actor'
      - $ref: '#/components/parameters/after'
      - $ref: '#/components/parameters/before'
      - $ref: '#/components/parameters/campaign'
      - in: query
        name: character
        schema:
          type: string
          format: uuid
        description: A character's id.
      - $ref: '#/components/parameters/job'
      - $ref: '#/components/parameters/limit'
      - in: query
        name: name
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: Words in the summary.
      - $ref: '#/components/parameters/order'
      tags:
      - events
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/events.csv:
    get:
      operationId: download-log
      description: Download the log as CSV.
      summary: Download log
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - events
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/events/{event}:
    get:
      operationId: get-event
      description: Show one event.
      summary: Get event
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/event'
      tags:
      - events
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/events/{event}/undo:
    get:
      operationId: preview-undo
      description: List, newest first, the later events that are in the way of undoing
        this one.
      summary: Preview undo
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/event'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - events
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: undo
      description: Put back what an event changed. It stays in the log, struck through,
        with its rolls.
      summary: Undo
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/event'
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/events/stream:
    get:
      operationId: stream-events
      description: Follow the log as server-sent events, from now or from the event
        in `Last-Event-ID`.
      summary: Stream events
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - in: query
        name: after
        schema:
          type: string
          format: uuid
        description: '`Last-Event-ID` wins over this.'
      - $ref: '#/components/parameters/campaign'
      tags:
      - events
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/export:
    get:
      operationId: export-campaign
      description: Download the campaign, log included, as a file. A player's holds
        only what they can see.
      summary: Export campaign
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignFile'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/fight:
    get:
      operationId: get-fight
      description: 'Show the fight: its round, whose turn it is, and the order.'
      summary: Get fight
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: query
        name: job
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: 'Which party: its job’s id, or `home`. Needed only when several
          are out.'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/hand-out:
    post:
      operationId: hand-out
      description: Give each of several characters the same damage, healing, loot
        or effect, as one event.
      summary: Hand out
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOutRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/home:
    get:
      operationId: get-home
      description: 'Show home: the party purse, the stash and the table''s lists.'
      summary: Get home
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - home
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Home'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-home
      description: Change home's name, party purse, upkeep or list of camp actions.
      summary: Edit home
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - home
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditHomeRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HomeReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/home/flashbacks:
    post:
      operationId: edit-flashbacks
      description: Replace one class's list of flashback items. An empty list brings
        back the usual one.
      summary: Edit flashbacks
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - home
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EditFlashbacksRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HomeReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/home/stash:
    post:
      operationId: add-to-stash
      description: Put a new item in the stash.
      summary: Add to stash
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - home
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddToStashRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/initiative:
    post:
      operationId: call-initiative
      description: Give a bare fight its turns. In one that has them, type totals,
        or roll for the rest.
      summary: Call initiative
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallInitiativeRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/invitations:
    get:
      operationId: list-invitations
      description: List the invitations that can still be used.
      summary: List invitations
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - invitations
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: invite
      description: Make an invitation, which any number of people may use until it
        expires.
      summary: Invite
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - invitations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InviteRequest'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/invitations/{invitation}:
    delete:
      operationId: revoke-invitation
      description: Revoke an invitation. Those who have joined by it stay.
      summary: Revoke invitation
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/invitation'
      tags:
      - invitations
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}:
    get:
      operationId: get-item
      description: Show an item.
      summary: Get item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Item'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-item
      description: Change an item by hand.
      summary: Edit item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditItemRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: delete-item
      description: Throw an item away.
      summary: Delete item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/attack:
    post:
      operationId: attack
      description: Roll to attack with a weapon. In a fight with turns, the turn's
        end rolls its ammunition.
      summary: Attack
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AttackRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/give:
    post:
      operationId: give-item
      description: Give an item to a character, or take one from the stash or the
        dead. A die goes whole.
      summary: Give item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GiveItemRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/hit:
    post:
      operationId: hit
      description: |-
        Roll a weapon's damage, and deal it to the `target`. A 20 on that target doubles the dice.

        An improvised weapon's durability is rolled next or, in a fight with turns, when the turn ends.
      summary: Hit
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HitRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/load:
    post:
      operationId: load-item
      description: Put an item, or some of its boxes or pieces, on a carrier. It is
        still its owner's to use.
      summary: Load item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoadItemRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/odds:
    get:
      operationId: get-item-odds
      description: Show how long an item will last, and each way to get more, with
        its cost or its chance.
      summary: Get item odds
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemOdds'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/recover:
    post:
      operationId: recover-item
      description: Try once to recover a box of arrows, bolts or rope that was just
        lost. 1 or 2 succeeds.
      summary: Recover item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoverItemRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/restock:
    post:
      operationId: restock-item
      description: Get more of a resource, with gold at a shop or with a point.
      summary: Restock item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestockItemRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/retrieve:
    post:
      operationId: retrieve-item
      description: Make a retrieval check, with a fitting tool, to raise a die.
      summary: Retrieve item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RetrieveItemRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/sell:
    post:
      operationId: sell-item
      description: Sell counted goods for half their price. What the stash sells goes
        to the party purse.
      summary: Sell item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SellItemRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/stash:
    post:
      operationId: stash-item
      description: Leave an item in the stash, at home.
      summary: Stash item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StashItemRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/unload:
    post:
      operationId: unload-item
      description: Take an item, or some of it, back from its carrier.
      summary: Unload item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UnloadItemRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/items/{item}/use:
    post:
      operationId: use-item
      description: |-
        Use a resource and roll its die. In a fight, Supply is only marked.

        In a fight with turns, a die is rolled once a turn, however often it is used. Torches,
        rations, chalk and whatever heals are rolled for each use.
        A potion also heals, a healer's kit makes the dying stable, and rations are that day's meal.
      summary: Use item
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/item'
      tags:
      - items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UseItemRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs:
    get:
      operationId: list-jobs
      description: List the jobs. Planned ones are a DM's secret.
      summary: List jobs
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: plan-job
      description: Plan a job, in secret until it is offered or departs.
      summary: Plan job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanJobRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}:
    get:
      operationId: get-job
      description: Show a job.
      summary: Get job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-job
      description: Change a job. On the road, `leg_count` adds or drops legs at the
        far end.
      summary: Edit job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditJobRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: delete-job
      description: Delete a job that has not set out.
      summary: Delete job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/advance:
    post:
      operationId: advance
      description: Move on to the next leg, the site or scavenging, and do the chores.
        A blank leg is rolled.
      summary: Advance
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdvanceRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/calendar.ics:
    get:
      operationId: download-calendar
      description: Download an offer's date and time, for a calendar.
      summary: Download calendar
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/complications:
    post:
      operationId: add-complication
      description: 'Add a secret complication to the site: the result given, or else
        a roll.'
      summary: Add complication
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddComplicationRequest'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/depart:
    post:
      operationId: depart
      description: Set out on a planned or offered job.
      summary: Depart
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DepartRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/drop-out:
    post:
      operationId: drop-out
      description: Take a character off an offer. The first who is waiting moves up.
      summary: Drop out
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DropOutRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/export:
    get:
      operationId: export-job
      description: Download a job as a file, with its own monsters and pictures, and
        nothing of its players.
      summary: Export job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobFile'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/findings:
    get:
      operationId: list-findings
      description: List what scavenging turned up, grouped by check, best first.
      summary: List findings
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FindingList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/finds:
    get:
      operationId: get-finds
      description: Show the find that each scavenging success has drawn, and that
        is waiting to be given.
      summary: Get finds
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitingFinds'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/finish:
    post:
      operationId: finish
      description: End the job and come home, in one event. Each part can be left
        out.
      summary: Finish
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinishRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/forecast:
    get:
      operationId: get-forecast
      description: |-
        Show the chance that each of the party's resources lasts.

        Before it leaves, that is for `party`, or else those signed up at an open table, or everyone.
        It pools the first characters whose resources come to 5,000 items, and `characters` names them.
      summary: Get forecast
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      - $ref: '#/components/parameters/party'
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProspectList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/give-finds:
    post:
      operationId: give-finds
      description: 'Give the finds that scavenging has drawn: all as suggested, or
        those that `finds` names.'
      summary: Give finds
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GiveFindsRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/haggle:
    post:
      operationId: haggle
      description: 'Haggle over an offer, once: a Charisma check against DC 15 less
        the client''s standing.'
      summary: Haggle
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HaggleRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/interlude:
    post:
      operationId: interlude
      description: Take the job's one short rest, in place of the next leg. Anyone
        in the party may call it.
      summary: Interlude
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InterludeRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/join:
    post:
      operationId: join-party
      description: |-
        Bring a latecomer in at the present leg. A player may bring their own character.

        At an open table, only a DM brings anyone in.
      summary: Join party
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinPartyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/leave:
    post:
      operationId: leave-party
      description: Send a character home in mid-job. They still count as having gone.
      summary: Leave party
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeavePartyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/offer:
    post:
      operationId: offer-job
      description: 'Show a planned job to the players: its title, client, pay and
        number of legs.'
      summary: Offer job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfferJobRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/open-checks:
    post:
      operationId: open-checks
      description: Say which skills and tools have something to find. It is a secret
        until scavenging begins.
      summary: Open checks
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpenChecksRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/pacing:
    get:
      operationId: get-pacing
      description: Show the Hit Dice burnt against the aim, with advice and the earlier
        jobs' figures.
      summary: Get pacing
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pacing'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/prizes:
    post:
      operationId: add-prize
      description: Set a secret DC on a check, and what the first success wins. That
        opens the check.
      summary: Add prize
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddPrizeRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrizeReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/recap:
    get:
      operationId: get-recap
      description: Show a job's story as Markdown, from what the players have seen,
        and its profit.
      summary: Get recap
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recap'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/remake:
    post:
      operationId: remake-job
      description: Make a job that is still secret anew, in place of its story, scenes
        and pay.
      summary: Remake job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemakeJobRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/roll-legs:
    post:
      operationId: roll-legs
      description: Roll, in secret, every leg ahead that has no content yet.
      summary: Roll legs
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollLegsRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/scenes:
    post:
      operationId: add-scene
      description: Add a secret scene to the site. With nothing given, one is drawn
        for its kind of site.
      summary: Add scene
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddSceneRequest'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/sign-up:
    post:
      operationId: sign-up
      description: Sign a character up for an offer, at an open table. Past its seats,
        they wait.
      summary: Sign up
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/story:
    get:
      operationId: list-story
      description: List the lines of story that have been added to a job.
      summary: List story
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - jobs
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoryLineList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: add-story
      description: Add a line of story to a job, as a character who went on it. A
        DM may speak for themself.
      summary: Add story
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddStoryRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoryLineReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/{job}/withdraw:
    post:
      operationId: withdraw-job
      description: Take an offer back, so that the job is a secret plan again. Its
        sign-ups go.
      summary: Withdraw job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - in: path
        name: job
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawJobRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/generate:
    post:
      operationId: generate-job
      description: |-
        Make a whole job, planned in secret. A `terrain` or `site` that is left out is drawn.

        Real dice cover the number of legs and each d10. They never choose a scene or a foe.
      summary: Generate job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - jobs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GenerateJobRequest'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/jobs/import:
    post:
      operationId: import-job
      description: Plan a job from a file, in secret. Its monsters join the bestiary.
      summary: Import job
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - jobs
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportJobRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/last-time:
    get:
      operationId: tell-last-time
      description: List, oldest first, the highlights from before a recent break of
        two days or more.
      summary: Tell last time
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - in: query
        name: job
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: 'Which party: its job’s id, or `home`. Needed only when several
          are out.'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/ledger:
    get:
      operationId: list-ledger
      description: List every change of money, oldest first. `name` filters by whose
        purse it is.
      summary: List ledger
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - ledger
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LedgerLineList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/ledger.csv:
    get:
      operationId: download-ledger
      description: Download the ledger as CSV, in copper.
      summary: Download ledger
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - ledger
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/members:
    get:
      operationId: list-members
      description: List who is at the table.
      summary: List members
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - members
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/members/{member}:
    get:
      operationId: get-member
      description: Show a member.
      summary: Get member
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/member'
      tags:
      - members
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-member
      description: Change a member. Anyone may change their own name; the rest is
        for a DM.
      summary: Edit member
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/member'
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditMemberRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: remove-member
      description: |-
        Leave the campaign or, as a DM, remove someone. Their characters stay.

        Only an invitation that is made afterwards lets someone who was removed back in. A DM may send
        the body `{"replace_invitations": true}`, to revoke the open ones and make one new one.
      summary: Remove member
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/member'
      tags:
      - members
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/members/{member}/sign-in-link:
    post:
      operationId: let-guest-back-in
      description: Make a link that signs a guest in, once, within a week, and signs
        their other devices out.
      summary: Let guest back in
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/member'
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LetGuestBackInRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GuestLinkReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/members/me:
    get:
      operationId: get-own-member
      description: Show your own seat.
      summary: Get own member
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      tags:
      - members
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/monsters:
    get:
      operationId: list-monsters
      description: List the campaign's own monsters. The SRD's are at `/rules/monsters`.
      summary: List monsters
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - monsters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MonsterList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: add-monster
      description: Make a monster, new or from a copy. It stands in for any of the
        SRD's with its name.
      summary: Add monster
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - monsters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddMonsterRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MonsterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/monsters/{creature}:
    get:
      operationId: get-monster
      description: Show one of the campaign's own monsters.
      summary: Get monster
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/creature'
      tags:
      - monsters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Monster'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-monster
      description: Change one of your monsters. Foes that were made from it keep their
        figures.
      summary: Edit monster
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/creature'
      tags:
      - monsters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditMonsterRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MonsterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: delete-monster
      description: Take one of your monsters out of the bestiary.
      summary: Delete monster
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/creature'
      tags:
      - monsters
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/next-turn:
    post:
      operationId: next-turn
      description: |-
        Begin round 1, or end the present turn and roll its dice. A player may end their own.

        Real dice are asked for only for your own characters, and the app rolls the rest.
      summary: Next turn
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextTurnRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/pass-day:
    post:
      operationId: pass-day
      description: 'A day passes: those on the job eat, and hirelings earn their wage.'
      summary: Pass day
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PassDayRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/pictures/{picture}:
    get:
      operationId: get-picture
      description: Download a picture. To a player, one that has not been shown does
        not exist.
      summary: Get picture
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/picture'
      tags:
      - pictures
      responses:
        '200':
          content:
            image/webp:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/place:
    patch:
      operationId: set-place
      description: Say what the present place offers. The shop shuts, and materials
        return, on moving on.
      summary: Set place
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSetPlaceRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/powers/{power}:
    get:
      operationId: get-power
      description: Show an attack that is no item, or named extra dice.
      summary: Get power
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/power'
      tags:
      - powers
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Power'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-power
      description: Change a power by hand. One that a class brought then stops following
        it.
      summary: Edit power
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/power'
      tags:
      - powers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditPowerRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PowerReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: delete-power
      description: Take a power off a sheet.
      summary: Delete power
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/power'
      tags:
      - powers
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/powers/{power}/attack:
    post:
      operationId: power-attack
      description: Roll to hit with an attack that is no item.
      summary: Power attack
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/power'
      tags:
      - powers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PowerAttackRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PowerReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/powers/{power}/hit:
    post:
      operationId: power-hit
      description: Roll a power's damage, and deal it to the `target`, who makes any
        save that it forces.
      summary: Power hit
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/power'
      tags:
      - powers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PowerHitRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PowerReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/prizes/{prize}:
    delete:
      operationId: delete-prize
      description: Take a DC and its prize away.
      summary: Delete prize
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/prize'
      tags:
      - prizes
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/projects:
    get:
      operationId: list-projects
      description: List the projects that are under way, on the sheets that you may
        read.
      summary: List projects
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - projects
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProjectList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/projects/{project}:
    delete:
      operationId: abandon-project
      description: Give a project up. What went into it is lost.
      summary: Abandon project
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/project'
      tags:
      - projects
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/projects/{project}/finish:
    post:
      operationId: finish-project
      description: Take the yield of a project that had to wait for room. A DM can
        cut its time short.
      summary: Finish project
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/project'
      tags:
      - projects
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinishProjectRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/prompts:
    get:
      operationId: list-prompts
      description: List the prompts that this campaign's DMs have added.
      summary: List prompts
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - prompts
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PromptList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: add-prompt
      description: Add a prompt of your own for one result. Yours come up before the
        usual ones.
      summary: Add prompt
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - prompts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddPromptRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PromptReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/prompts/{prompt}:
    delete:
      operationId: delete-prompt
      description: Delete a prompt of your own.
      summary: Delete prompt
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/prompt'
      tags:
      - prompts
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/rest:
    post:
      operationId: rest-party
      description: Give everyone present a short or a long rest.
      summary: Rest party
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestPartyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/reveal-foes:
    post:
      operationId: reveal-foes
      description: Bring hidden ones into the fight. With `targets` left out, that
        is all of them.
      summary: Reveal foes
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevealFoesRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/roll:
    post:
      operationId: roll
      description: Roll plain dice, such as `2d4+2` or `4d6kh3`.
      summary: Roll
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/roster:
    get:
      operationId: list-roster
      description: List every character's name and id, even where sheets are closed.
      summary: List roster
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/screens:
    get:
      operationId: list-screens
      description: List the table screens.
      summary: List screens
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - screens
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScreenList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: add-screen
      description: Make a link, and a short code, that show what every player may
        see, with no account.
      summary: Add screen
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - screens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddScreenRequest'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScreenReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/screens/{screen}:
    patch:
      operationId: edit-screen
      description: Rename a screen, or have it follow another party.
      summary: Edit screen
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/screen'
      tags:
      - screens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditScreenRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScreenReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: revoke-screen
      description: End a screen's link and its code. Whatever shows it goes blank.
      summary: Revoke screen
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/screen'
      tags:
      - screens
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/screens/{screen}/code:
    post:
      operationId: renew-screen-code
      description: Give a screen a new short code, in place of the last. It works
        once, for ten minutes.
      summary: Renew screen code
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/screen'
      tags:
      - screens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RenewScreenCodeRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScreenReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/start-fight:
    post:
      operationId: start-fight
      description: Start a fight, which ends the scene. `foes`, `encounter` or `initiative`
        gives it turns.
      summary: Start fight
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartFightRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/story/{storyline}:
    delete:
      operationId: delete-story
      description: 'Take a line out of a job''s story: your own or, for a DM, anyone''s.'
      summary: Delete story
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/storyline'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/switch-inventory:
    get:
      operationId: preview-inventory-switch
      description: Show what every item and house rule would become in the other inventory,
        or a preset.
      summary: Preview inventory switch
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/preset'
      tags:
      - campaign
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SwitchPreview'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/trackers/{tracker}:
    get:
      operationId: get-tracker
      description: Show a tracker.
      summary: Get tracker
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/tracker'
      tags:
      - trackers
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tracker'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    patch:
      operationId: edit-tracker
      description: Change a tracker by hand. Past its value, that stops it following
        its class.
      summary: Edit tracker
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/tracker'
      tags:
      - trackers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEditTrackerRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrackerReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: delete-tracker
      description: Take a tracker off a sheet.
      summary: Delete tracker
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/tracker'
      tags:
      - trackers
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/trackers/{tracker}/count:
    post:
      operationId: count-tracker
      description: 'Move a tracker: -1 spends a use, and 1 gains one.'
      summary: Count tracker
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/tracker'
      tags:
      - trackers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountTrackerRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrackerReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/use-rates:
    patch:
      operationId: set-use-rates
      description: 'Change how many uses a leg the forecast expects of one character.
        Null: the usual rate.'
      summary: Set use rates
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - campaign
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSetUseRatesRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/webhooks:
    get:
      operationId: list-webhooks
      description: List the campaign's webhooks, without their secrets.
      summary: List webhooks
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - webhooks
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    post:
      operationId: add-webhook
      description: Send every public event from now on to an address, signed as Standard
        Webhooks says.
      summary: Add webhook
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddWebhookRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhookReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/webhooks/{receiver}:
    get:
      operationId: get-webhook
      description: Show how sending to a webhook is going.
      summary: Get webhook
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/receiver'
      tags:
      - webhooks
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
    delete:
      operationId: remove-webhook
      description: Stop sending to a webhook, and forget its address and its secret.
      summary: Remove webhook
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/receiver'
      tags:
      - webhooks
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoneReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/webhooks/{receiver}/deliveries:
    get:
      operationId: list-deliveries
      description: List a webhook's latest 20 tries, newest first.
      summary: List deliveries
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      - $ref: '#/components/parameters/receiver'
      tags:
      - webhooks
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/{campaign}/webhooks/{receiver}/test:
    post:
      operationId: test-webhook
      description: |-
        Have a `webhook.test` sent within a second or so. How it went is among the deliveries.

        If it is answered, a webhook that was given up carries on from where it stopped.
      summary: Test webhook
      parameters:
      - $ref: '#/components/parameters/Acting-Member'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/campaign'
      - $ref: '#/components/parameters/receiver'
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TestWebhookRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookReply'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/campaigns/import:
    post:
      operationId: import-campaign
      description: Make a new campaign from an exported file, as its DM. Its characters
        have no players.
      summary: Import campaign
      tags:
      - campaign
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CampaignUploadRequest'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/invitations/{code}/accept:
    post:
      operationId: accept-invitation
      description: Join a campaign as a player. The reply is the campaign, with your
        seat as `member`.
      summary: Accept invitation
      parameters:
      - $ref: '#/components/parameters/code'
      tags:
      - invitations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewcomerRequest'
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/rules/catalogue:
    get:
      operationId: list-rules-catalogue
      description: List the usual catalogue, before any DM's changes.
      summary: List rules catalogue
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WareList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/rules/kits:
    get:
      operationId: list-rules-kits
      description: List the starter kits.
      summary: List rules kits
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KitList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/rules/monsters:
    get:
      operationId: list-rules-monsters
      description: List the SRD's monsters.
      summary: List rules monsters
      parameters:
      - $ref: '#/components/parameters/edition'
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      - $ref: '#/components/parameters/search'
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FiguresList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/rules/odds:
    get:
      operationId: list-rules-odds
      description: List the exact uses in every die, with and without the last use,
        and in 1 to 5 boxes.
      summary: List rules odds
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UsesList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/rules/presets:
    get:
      operationId: list-rules-presets
      description: List the three presets.
      summary: List rules presets
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/rules/proximities:
    get:
      operationId: list-rules-proximities
      description: List how many legs each proximity gives.
      summary: List rules proximities
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProximityList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
  /api/v1/rules/tables:
    get:
      operationId: list-rules-tables
      description: List the ten leg results and the ten complications.
      summary: List rules tables
      parameters:
      - $ref: '#/components/parameters/limit'
      - $ref: '#/components/parameters/name'
      - $ref: '#/components/parameters/offset'
      tags:
      - rules
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableRowList'
          description: Done.
        4XX:
          $ref: '#/components/responses/Error'
components:
  schemas:
    AcFormula:
      type: object
      description: 'An AC in place of armour: a base, and the modifiers that add to
        it.'
      properties:
        name:
          type: string
          maxLength: 100
        base:
          type: integer
          maximum: 40
          minimum: 0
        adds:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          maxItems: 50
        with_shield:
          type: boolean
          description: Left out, it allows one.
        with_armour:
          type: boolean
          description: It counts in armour too.
      required:
      - base
      - name
    AcFormulaRequest:
      type: object
      description: 'An AC in place of armour: a base, and the modifiers that add to
        it.'
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        base:
          type: integer
          maximum: 40
          minimum: 0
        adds:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          maxItems: 50
        with_shield:
          type: boolean
          description: Left out, it allows one.
        with_armour:
          type: boolean
          description: It counts in armour too.
      required:
      - base
      - name
      additionalProperties: false
    AcPart:
      type: object
      properties:
        name:
          type: string
        amount:
          type: integer
      required:
      - amount
      - name
    Actor:
      type: object
      properties:
        id:
          type: string
          format: uuid
          nullable: true
          description: A member's id.
        name:
          type: string
        dm:
          type: boolean
        via:
          type: string
          description: The DM whose token acted for them.
      required:
      - dm
      - id
      - name
      - via
    AddClientRequest:
      type: object
      properties:
        dm_notes:
          type: string
          maxLength: 20000
        dm_notes_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        name:
          type: string
          minLength: 1
          maxLength: 100
        standing:
          type: integer
          maximum: 3
          minimum: -3
        description:
          type: string
          description: One line.
          maxLength: 500
        at_home:
          type: boolean
          description: Players can find them there.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    AddComplicationRequest:
      type: object
      properties:
        result:
          type: integer
          maximum: 10
          minimum: 1
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    AddEffectRequest:
      type: object
      properties:
        rounds:
          type: integer
          maximum: 100
          minimum: 1
          description: 'In a fight: how long it lasts.'
        until_turn:
          type: string
          format: uuid
          description: Or it lasts until this combatant’s next turn…
        until:
          enum:
          - start
          - end
          type: string
          description: …starts, or ends. Left out, starts.
        name:
          type: string
          minLength: 1
          description: Left out, the condition’s.
          maxLength: 100
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          type: string
        ends:
          enum:
          - leg
          - dm
          - long_rest
          - jobs_sat_out
          type: string
          description: Left out, with the leg.
        jobs_left:
          type: integer
          maximum: 100
          minimum: 1
          description: How many jobs must be sat out.
        hinders:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          description: Their checks have disadvantage.
          maxItems: 50
        concentration:
          type: boolean
          default: false
          description: This character concentrates on it, and stops on any other.
        targets:
          type: array
          items:
            type: string
            format: uuid
          description: 'With `concentration`: who has it. Left out, the caster alone.'
          maxItems: 50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    AddFoesRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        foes:
          type: array
          items:
            $ref: '#/components/schemas/NewcomersRequest'
        roll_hp:
          type: boolean
          default: false
          description: In place of the average.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    AddItemRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
        boxes:
          type: integer
          maximum: 5
          minimum: 0
        quantity:
          type: integer
          maximum: 9999
          minimum: 0
        equipped:
          type: boolean
          description: Worn, or in hand.
        notes:
          type: string
          maxLength: 500
        traits:
          allOf:
          - $ref: '#/components/schemas/TraitsRequest'
          description: Where this one differs from the catalogue.
        join:
          type: boolean
          default: false
          description: Add it to a row of the same goods.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    AddMonsterRequest:
      type: object
      properties:
        resistances:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: Such as `slashing nonmagical`.
          maxItems: 50
        immunities:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        vulnerabilities:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        name:
          type: string
          minLength: 1
          maxLength: 100
        ac:
          type: integer
          maximum: 60
          minimum: 0
        hp:
          type: integer
          maximum: 9999
          minimum: 1
        hit_dice:
          type: string
          maxLength: 100
        size:
          type: string
          maxLength: 100
        type:
          type: string
          maxLength: 100
        speed:
          type: string
          maxLength: 100
        cr:
          oneOf:
          - type: number
          - type: string
          nullable: true
          description: Such as `2`, `0.25` or `1/4`.
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
          description: Left out, by the CR.
        initiative:
          type: integer
          maximum: 50
          minimum: -50
          description: The bonus. Left out, by Dexterity.
        passive_perception:
          type: integer
          maximum: 60
          minimum: 0
        scores:
          $ref: '#/components/schemas/ScoresRequest'
        saves:
          allOf:
          - $ref: '#/components/schemas/SavesRequest'
          description: Those that differ from the modifier.
        condition_immunities:
          type: array
          items:
            enum:
            - blinded
            - charmed
            - deafened
            - frightened
            - grappled
            - incapacitated
            - invisible
            - paralyzed
            - petrified
            - poisoned
            - prone
            - restrained
            - stunned
            - unconscious
            type: string
          maxItems: 50
        traits:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        multiattack:
          type: string
          maxLength: 100
        legendary_uses:
          type: integer
          maximum: 20
          minimum: 0
        actions:
          type: array
          items:
            $ref: '#/components/schemas/DeedFieldsRequest'
        notes:
          type: string
          maxLength: 20000
        copy_of:
          type: string
          minLength: 1
          description: A monster to start from. Else give `ac` and `hp`.
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    AddPowerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        kind:
          enum:
          - attack
          - save
          - extra
          type: string
          description: Left out, `attack`, or `save` with one.
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
          description: 'Null: the one that they cast with.'
        to_hit:
          type: integer
          maximum: 50
          minimum: -50
          nullable: true
          description: 'Null: by the ability.'
        dc:
          type: integer
          maximum: 60
          minimum: 1
          nullable: true
          description: 'Null: by the ability.'
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        damage:
          type: string
          maxLength: 100
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        grows:
          type: boolean
          description: More dice at 5, 11 and 17.
        adds_modifier:
          type: boolean
          description: To the damage.
        half:
          type: boolean
          description: A successful save takes half.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    AddPrizeRequest:
      type: object
      properties:
        item:
          type: string
          maxLength: 100
        found:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          description: 'How many of the item: arrows, potions or kits. Null: one,
            or else the `die`.'
        die:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
          description: What the item’s die rises to.
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          description: Pieces, boxes or purchases. With none of the three, one.
        check:
          type: string
          minLength: 1
          maxLength: 100
        dc:
          type: integer
          maximum: 60
          minimum: 1
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - check
      - dc
      additionalProperties: false
    AddPromptRequest:
      type: object
      properties:
        table:
          enum:
          - leg
          - complication
          type: string
          default: leg
        result:
          type: integer
          maximum: 10
          minimum: 1
        text:
          type: string
          minLength: 1
          maxLength: 500
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - result
      - text
      additionalProperties: false
    AddSceneRequest:
      type: object
      properties:
        title:
          type: string
          description: Never revealed.
          maxLength: 100
        prompt:
          type: string
          description: The text to read aloud. In Markdown.
          maxLength: 3000
        guide:
          type: string
          description: How to run it. A reroll replaces this. In Markdown.
          maxLength: 20000
        notes:
          type: string
          description: Never revealed, and kept through a reroll. In Markdown.
          maxLength: 20000
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoesFieldsRequest'
        check:
          allOf:
          - $ref: '#/components/schemas/CheckFieldsRequest'
          nullable: true
          description: What is left out of it stays as it is.
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          nullable: true
        loot:
          type: array
          items:
            $ref: '#/components/schemas/GoodsFieldsRequest'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    AddScreenRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: To tell it from the others.
          maxLength: 100
        job:
          type: string
          nullable: true
          minLength: 1
          description: 'The party to follow: its job’s id, `home`, or null for the
            first that is out. Without `open_table` there is one party, and this stays
            null.'
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    AddStoryRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
        character:
          type: string
          format: uuid
          description: Left out, your own who went.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - text
      additionalProperties: false
    AddToStashRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
        boxes:
          type: integer
          maximum: 5
          minimum: 0
        quantity:
          type: integer
          maximum: 9999
          minimum: 0
        equipped:
          type: boolean
          description: Worn, or in hand.
        notes:
          type: string
          maxLength: 500
        traits:
          allOf:
          - $ref: '#/components/schemas/TraitsRequest'
          description: Where this one differs from the catalogue.
        join:
          type: boolean
          default: false
          description: Add it to a row of the same goods.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    AddTrackerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        maximum:
          type: integer
          maximum: 9999
          minimum: 1
        value:
          type: integer
          maximum: 9999
          minimum: 0
        refresh:
          enum:
          - leg
          - short_rest
          - long_rest
          - dawn
          - never
          - job_sat_out
          type: string
        refresh_by:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          description: 'Null: it refreshes fully.'
        refresh_floor:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          description: It refreshes up to this.
        slot_level:
          type: integer
          maximum: 9
          minimum: 1
          nullable: true
          description: For spell slots.
        pact:
          type: boolean
          description: They are pact slots.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    AddWebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          description: Public and https, unless the server’s host allows others.
          maxLength: 500
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - url
      additionalProperties: false
    AdvanceRequest:
      type: object
      properties:
        from_leg:
          type: integer
          maximum: 32
          minimum: 0
          description: If the job is elsewhere by now, it is refused.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Advancement:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
        job_credit:
          type: integer
          maximum: 1000000
          minimum: 0
        levels_granted:
          type: integer
          maximum: 1000000
          minimum: 0
    AffectRequest:
      type: object
      properties:
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          type: string
          description: For a monster’s defences.
        half:
          type: boolean
          default: false
          description: As on a successful save.
        critical:
          type: boolean
          default: false
          description: Two failures for the dying.
        overrule:
          type: boolean
          default: false
          description: Leave out resistance, immunity and vulnerability.
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        rounds:
          type: integer
          maximum: 100
          minimum: 1
          description: 'In a fight: how long it lasts.'
        until_turn:
          type: string
          format: uuid
          description: Or it lasts until this combatant’s next turn…
        until:
          enum:
          - start
          - end
          type: string
          description: …starts, or ends. Left out, starts.
        targets:
          type: array
          items:
            type: string
            format: uuid
          description: Combatants’ ids.
          maxItems: 100
        amount:
          type: string
          description: 'Damage, as a number or dice: `12`, or `8d6 fire`.'
          maxLength: 300
        heal:
          type: boolean
          default: false
          description: The `amount` is healing.
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          type: string
        effect:
          type: string
          minLength: 1
          description: With a `condition`, its name.
          maxLength: 100
        end:
          type: string
          minLength: 1
          description: An effect or condition to end.
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Aftermath:
      type: object
      properties:
        fallen:
          type: array
          items:
            type: string
        xp:
          type: integer
          nullable: true
          description: For a player, null unless the table counts XP.
      required:
      - fallen
      - xp
    AnswerRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    ArmourClass:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        unarmoured:
          type: integer
          maximum: 40
          minimum: 0
          nullable: true
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        formulas:
          type: array
          items:
            $ref: '#/components/schemas/AcFormula'
    Ask:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
        name:
          type: string
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          - null
          type: string
          nullable: true
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        against:
          type: string
          description: The foe or spell that forces it, if any.
        dc:
          type: integer
          nullable: true
          readOnly: true
          description: Null if there is none, or it is secret.
        stakes:
          type: string
          readOnly: true
          description: In words, for a DM.
      required:
      - ability
      - against
      - character
      - dc
      - id
      - name
      - saving_throw
      - skill
      - stakes
    AskForRollRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        characters:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        targets:
          type: array
          items:
            type: string
            format: uuid
          description: Combatants’ ids.
          maxItems: 100
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          type: string
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          type: string
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          type: string
          description: Alone, or in place of a skill’s own.
        dc:
          type: integer
          maximum: 60
          minimum: 1
        secret_dc:
          type: boolean
          default: false
        damage:
          type: string
          description: On a failure, such as `2d6 cold`. It is rolled once for all.
          maxLength: 300
        half:
          type: boolean
          default: false
          description: A success takes half of it.
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          type: string
          description: On a failure.
        resource:
          type: string
          minLength: 1
          description: On a failure, this is rolled as if used.
          maxLength: 100
        success_condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          type: string
        success_resource:
          type: string
          minLength: 1
          maxLength: 100
        rounds:
          type: integer
          maximum: 100
          minimum: 1
          description: That a condition lasts, in a fight.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    AskList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
      required:
      - count
      - next
      - previous
      - results
    AskRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        character:
          type: string
          maxLength: 100
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          - null
          type: string
          nullable: true
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        dc:
          type: integer
          maximum: 60
          minimum: 1
          nullable: true
        secret_dc:
          type: boolean
        against:
          type: string
          maxLength: 100
        stakes:
          $ref: '#/components/schemas/StakesRecord'
      required:
      - character
    AskSceneCheckRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        characters:
          type: array
          items:
            type: string
            format: uuid
          description: Who rolls. Left out, everyone present.
          maxItems: 200
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    AsksReply:
      type: object
      properties:
        asks:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
          readOnly: true
          description: Every roll that is still owed.
        event:
          $ref: '#/components/schemas/Event'
      required:
      - asks
      - event
    AttackRequest:
      type: object
      properties:
        target:
          type: string
          format: uuid
          description: A combatant’s id, in a fight with turns.
        extras:
          type: array
          items:
            type: string
            format: uuid
          description: Powers that add dice.
          maxItems: 5
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        ac:
          type: integer
          maximum: 60
          minimum: 1
          description: Of a target that is no combatant.
        close:
          type: boolean
          default: false
          description: 'From within 5 feet: advantage on the prone, and a hit on the
            paralyzed or unconscious is critical.'
        and_damage:
          type: boolean
          default: false
          description: Deal a hit on the `target` too. With real dice, or a critical
            hit with an improvised weapon, that is left for `hit`.
        two_handed:
          type: boolean
          default: false
          description: With `and_damage`.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Basket:
      type: object
      properties:
        lines:
          type: array
          items:
            $ref: '#/components/schemas/Line'
        total:
          type: integer
        boxes:
          type: integer
          description: Afterwards.
        supply_score:
          type: integer
        load:
          allOf:
          - $ref: '#/components/schemas/Load'
          description: Afterwards.
        obstacles:
          type: array
          items:
            type: string
          description: Why the rules would refuse it now.
      required:
      - boxes
      - lines
      - load
      - obstacles
      - supply_score
      - total
    Budgets:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        turn:due:
          type: integer
          maximum: 100000000
          minimum: -100000000
        turn:rolled:
          type: integer
          maximum: 100000000
          minimum: -100000000
        round:due:
          type: integer
          maximum: 100000000
          minimum: -100000000
        round:rolled:
          type: integer
          maximum: 100000000
          minimum: -100000000
        fight:weapon:
          type: integer
          maximum: 100000000
          minimum: -100000000
        fight:shield:
          type: integer
          maximum: 100000000
          minimum: -100000000
        scene:strain:
          type: integer
          maximum: 100000000
          minimum: -100000000
        leg:improvising:
          type: integer
          maximum: 100000000
          minimum: -100000000
        leg:camp_action:
          type: integer
          maximum: 100000000
          minimum: -100000000
        leg:work:
          type: integer
          maximum: 100000000
          minimum: -100000000
        leg:site:
          type: integer
          maximum: 100000000
          minimum: -100000000
        leg:retrieval:
          type: integer
          maximum: 100000000
          minimum: -100000000
        rest:retrieval:
          type: integer
          maximum: 100000000
          minimum: -100000000
        day:foraging:
          type: integer
          maximum: 100000000
          minimum: -100000000
    Build:
      type: object
      properties:
        build:
          type: object
          additionalProperties: {}
          description: The fields to send to the improvise action.
        dc:
          type: integer
        chance:
          type: number
          format: double
      required:
      - build
      - chance
      - dc
    Builds:
      type: object
      properties:
        budget:
          type: integer
          nullable: true
        obstacles:
          type: array
          items:
            type: string
          description: Why the rules would refuse it now.
        builds:
          type: array
          items:
            $ref: '#/components/schemas/Build'
      required:
      - budget
      - builds
      - obstacles
    Burn:
      type: object
      properties:
        title:
          type: string
        burnt:
          type: integer
        total:
          type: integer
      required:
      - burnt
      - title
      - total
    BuyRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        count:
          type: integer
          maximum: 9999
          minimum: 1
          default: 1
          description: How many purchases, boxes or pieces.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    CallInitiativeRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        totals:
          type: array
          items:
            $ref: '#/components/schemas/TotalRequest'
        roll:
          type: boolean
          default: false
          description: For each character who has none.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    CampActionRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    Campaign:
      type: object
      description: With several parties out, `job` and the state of the table are
        those of the earliest.
      properties:
        id:
          type: string
          format: uuid
        job:
          type: string
          format: uuid
          nullable: true
          description: The job under way.
        fighting:
          type: boolean
        day:
          type: integer
          description: How many days have passed.
        country:
          enum:
          - fertile
          - sparse
          - barren
          type: string
        shop_open:
          type: boolean
          description: Whether a shop is open on the road.
        lacks_materials:
          type: boolean
        name:
          type: string
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        use_rates:
          type: object
          additionalProperties:
            type: number
            format: double
        parties:
          type: array
          items:
            $ref: '#/components/schemas/Party'
          description: Home’s, whose `job` is null, and each one out.
      required:
      - country
      - day
      - fighting
      - house_rules
      - id
      - job
      - lacks_materials
      - name
      - parties
      - shop_open
      - use_rates
    CampaignCharacter:
      type: object
      description: What a character takes from table to table. Their level is their
        number of Hit Dice.
      properties:
        name:
          type: string
          maxLength: 100
        class_name:
          type: string
          maxLength: 100
        classes:
          type: array
          items:
            $ref: '#/components/schemas/Class'
        background:
          type: string
          maxLength: 100
        emblem:
          enum:
          - axe
          - bow
          - eye
          - feather
          - fist
          - flame
          - hammer
          - key
          - leaf
          - moon
          - music
          - paw
          - shield
          - sun
          - sword
          - wand
          - null
          type: string
          nullable: true
        colour:
          enum:
          - red
          - orange
          - yellow
          - green
          - teal
          - blue
          - pink
          - grey
          - null
          type: string
          nullable: true
        scores:
          $ref: '#/components/schemas/Scores'
        hit_points:
          $ref: '#/components/schemas/HitPoints'
        hit_dice:
          type: array
          items:
            $ref: '#/components/schemas/HitDice'
        exhaustion:
          type: integer
          maximum: 6
          minimum: 0
        dead:
          type: boolean
        proficiencies:
          $ref: '#/components/schemas/Proficiencies'
        armour_class:
          $ref: '#/components/schemas/ArmourClass'
        bonuses:
          type: array
          items:
            $ref: '#/components/schemas/StandingBonus'
        advancement:
          $ref: '#/components/schemas/Advancement'
        purse:
          $ref: '#/components/schemas/Purse'
        points_spent:
          $ref: '#/components/schemas/PointsSpent'
        food:
          $ref: '#/components/schemas/Food'
        notes:
          type: string
          maxLength: 20000
        items:
          type: array
          items:
            $ref: '#/components/schemas/CampaignItem'
        trackers:
          type: array
          items:
            $ref: '#/components/schemas/TrackerRecord'
        effects:
          type: array
          items:
            $ref: '#/components/schemas/CampaignEffect'
        powers:
          type: array
          items:
            $ref: '#/components/schemas/PowerRecord'
        key:
          type: string
          maxLength: 100
        projects:
          type: array
          items:
            $ref: '#/components/schemas/ProjectRecord'
        in_play:
          $ref: '#/components/schemas/CharacterInPlay'
      required:
      - hit_dice
      - hit_points
      - name
    CampaignEffect:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        name:
          type: string
          maxLength: 100
        ends:
          enum:
          - leg
          - dm
          - long_rest
          - jobs_sat_out
          type: string
        jobs_left:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        hinders:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          maxItems: 50
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          - null
          type: string
          nullable: true
        concentration:
          type: boolean
        saves_due:
          type: array
          items:
            type: integer
            maximum: 9999
            minimum: 1
        caster:
          type: string
          nullable: true
          maxLength: 100
        until:
          allOf:
          - $ref: '#/components/schemas/DeadlineRecord'
          nullable: true
      required:
      - name
    CampaignFile:
      type: object
      description: The outermost object.
      properties:
        format:
          type: string
          maxLength: 100
        version:
          type: integer
          maximum: 1
          minimum: 1
        name:
          type: string
          maxLength: 100
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        before_switch:
          $ref: '#/components/schemas/HouseRules'
        use_rates:
          $ref: '#/components/schemas/UseRates'
        table:
          $ref: '#/components/schemas/TableState'
        catalogue:
          type: array
          items:
            $ref: '#/components/schemas/WareRecord'
        characters:
          type: array
          items:
            $ref: '#/components/schemas/CampaignCharacter'
        carriers:
          type: array
          items:
            $ref: '#/components/schemas/CarrierRecord'
        home:
          $ref: '#/components/schemas/HomeRecord'
        clients:
          type: array
          items:
            $ref: '#/components/schemas/ClientRecord'
        jobs:
          type: array
          items:
            $ref: '#/components/schemas/JobRecord'
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/PromptRecord'
        monsters:
          type: array
          items:
            $ref: '#/components/schemas/MonsterRecord'
        pictures:
          type: array
          items:
            $ref: '#/components/schemas/PictureRecord'
        fight:
          allOf:
          - $ref: '#/components/schemas/FightRecord'
          nullable: true
        other_parties:
          type: array
          items:
            $ref: '#/components/schemas/PartyRecord'
        asks:
          type: array
          items:
            $ref: '#/components/schemas/AskRecord'
        ledger:
          type: array
          items:
            $ref: '#/components/schemas/LedgerRecord'
        log:
          type: array
          items:
            $ref: '#/components/schemas/EventRecord'
      required:
      - format
      - name
      - version
    CampaignItem:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        name:
          type: string
          maxLength: 100
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          - null
          type: string
          nullable: true
        boxes:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
        quantity:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
        usual:
          oneOf:
          - type: string
          - type: integer
        equipped:
          type: boolean
        improvised:
          type: boolean
        notes:
          type: string
          maxLength: 500
        ware:
          $ref: '#/components/schemas/WareRecord'
        key:
          type: string
          maxLength: 100
        in_play:
          $ref: '#/components/schemas/ItemInPlay'
      required:
      - name
    CampaignList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Campaign'
      required:
      - count
      - next
      - previous
      - results
    CampaignReply:
      allOf:
      - $ref: '#/components/schemas/Campaign'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    CampaignUploadRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: 'JSON: a campaign that Legwork exported.'
      required:
      - file
      additionalProperties: false
    CardLine:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        what:
          type: string
          maxLength: 100
        before:
          type: string
          maxLength: 2000000
        after:
          type: string
          maxLength: 2000000
      required:
      - after
      - before
      - what
    Carried:
      type: object
      properties:
        item:
          type: string
          format: uuid
        name:
          type: string
        carried:
          type: integer
      required:
      - carried
      - item
      - name
    Carrier:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        kind:
          type: string
        employer:
          type: string
          format: uuid
          nullable: true
          description: 'Null: the party''s.'
        capacity:
          type: integer
        load:
          type: integer
        wage:
          type: integer
        owed:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/Carried'
          readOnly: true
          description: Those on sheets that you can read.
      required:
      - capacity
      - employer
      - id
      - items
      - kind
      - load
      - name
      - owed
      - wage
    CarrierList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Carrier'
      required:
      - count
      - next
      - previous
      - results
    CarrierRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        key:
          type: string
          maxLength: 100
        name:
          type: string
          maxLength: 100
        kind:
          type: string
          maxLength: 100
        employer:
          type: string
          nullable: true
          maxLength: 100
        capacity:
          type: integer
          maximum: 1000
          minimum: 0
        wage:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        owed:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
      required:
      - capacity
      - kind
      - name
    CarrierReply:
      allOf:
      - $ref: '#/components/schemas/Carrier'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    CastRequest:
      type: object
      properties:
        rounds:
          type: integer
          maximum: 100
          minimum: 1
          description: 'In a fight: how long it lasts.'
        until_turn:
          type: string
          format: uuid
          description: Or it lasts until this combatant’s next turn…
        until:
          enum:
          - start
          - end
          type: string
          description: …starts, or ends. Left out, starts.
        name:
          type: string
          minLength: 1
          maxLength: 100
        targets:
          type: array
          items:
            type: string
            format: uuid
          description: Combatants’ ids.
          maxItems: 100
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          type: string
        dc:
          type: integer
          maximum: 60
          minimum: 1
          description: Left out, by the sheet.
        damage:
          type: string
          description: Such as `2d10+8 piercing plus 2d6 fire`.
          maxLength: 300
        half:
          type: boolean
          default: false
          description: A successful save takes half.
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          type: string
          description: For those who fail.
        concentration:
          type: boolean
          default: false
        slot:
          type: string
          format: uuid
          description: A tracker to spend one use of.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    Change:
      type: object
      properties:
        what:
          type: string
        before:
          type: string
        after:
          type: string
      required:
      - after
      - before
      - what
    Character:
      type: object
      properties:
        id:
          type: string
          format: uuid
        owner:
          type: string
          format: uuid
          nullable: true
          description: A member's id.
        name:
          type: string
        class_name:
          type: string
        background:
          type: string
        emblem:
          enum:
          - axe
          - bow
          - eye
          - feather
          - fist
          - flame
          - hammer
          - key
          - leaf
          - moon
          - music
          - paw
          - shield
          - sun
          - sword
          - wand
          type: string
        colour:
          enum:
          - red
          - orange
          - yellow
          - green
          - teal
          - blue
          - pink
          - grey
          type: string
        classes:
          type: array
          items:
            $ref: '#/components/schemas/Class'
        classes_on_offer:
          type: array
          items:
            $ref: '#/components/schemas/Class'
          readOnly: true
          description: With no `classes`, those that `class_name` seems to mean.
        level:
          type: integer
        xp:
          type: integer
        job_credit:
          type: integer
          description: Jobs done towards the next level.
        levels_due:
          type: integer
        proficiency_bonus:
          type: integer
        scores:
          $ref: '#/components/schemas/Scores'
        skills:
          type: object
          additionalProperties:
            enum:
            - none
            - half
            - proficient
            - expert
            type: string
        saves:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
        tools:
          type: array
          items:
            type: string
        weapons:
          type: array
          items:
            type: string
        ac:
          type: integer
        ac_bonus:
          type: integer
        ac_parts:
          type: array
          items:
            $ref: '#/components/schemas/AcPart'
          readOnly: true
          description: They add up to `ac`, the base first.
        unarmoured_ac:
          type: integer
          nullable: true
        ac_formulas:
          type: array
          items:
            $ref: '#/components/schemas/AcFormula'
        bonuses:
          type: array
          items:
            $ref: '#/components/schemas/StandingBonus'
        initiative:
          type: integer
          readOnly: true
          description: The bonus.
        passive_perception:
          type: integer
          readOnly: true
        hp:
          type: integer
        hp_max:
          type: integer
        temp_hp:
          type: integer
        temp_hp_timed:
          type: boolean
        hit_die:
          type: integer
        hit_dice:
          type: array
          items:
            $ref: '#/components/schemas/HitDice'
        exhaustion:
          type: integer
        dead:
          type: boolean
        life:
          enum:
          - up
          - dying
          - stable
          - lost
          - dead
          type: string
          description: '`lost`: the DM is asked to mark the death.'
        death_saves:
          $ref: '#/components/schemas/DeathTally'
        copper:
          type: integer
        debt:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/Item'
        trackers:
          type: array
          items:
            $ref: '#/components/schemas/Tracker'
        projects:
          type: array
          items:
            $ref: '#/components/schemas/Project'
        effects:
          type: array
          items:
            $ref: '#/components/schemas/Effect'
        powers:
          type: array
          items:
            $ref: '#/components/schemas/Power'
        load:
          type: integer
        capacity:
          type: integer
        load_details:
          $ref: '#/components/schemas/Load'
        boxes:
          type: integer
        supply_score:
          type: integer
        retrieval_points:
          type: integer
          description: Left.
        crafting_points:
          type: integer
          description: Left.
        improvising_budget:
          type: integer
          nullable: true
          readOnly: true
        job:
          type: string
          format: uuid
          nullable: true
          description: Null at home.
        resting:
          type: boolean
          description: In the interlude, and able to spend Hit Dice.
        scavenging_actions:
          type: integer
          description: Left.
        forager:
          type: boolean
        eats_iron_first:
          type: boolean
        fed_today:
          type: boolean
          description: They eat nothing more when the day passes.
        days_hungry:
          type: integer
        days_on_iron:
          type: integer
        working_on:
          type: string
          format: uuid
          nullable: true
          description: The item that their next rest goes to.
        flashback:
          type: boolean
        flashback_used:
          type: boolean
        homecoming:
          allOf:
          - $ref: '#/components/schemas/Homecoming'
          nullable: true
        notes:
          type: string
      required:
      - ac
      - ac_bonus
      - ac_formulas
      - ac_parts
      - background
      - bonuses
      - boxes
      - capacity
      - class_name
      - classes
      - classes_on_offer
      - colour
      - copper
      - crafting_points
      - days_hungry
      - days_on_iron
      - dead
      - death_saves
      - debt
      - eats_iron_first
      - effects
      - emblem
      - exhaustion
      - fed_today
      - flashback
      - flashback_used
      - forager
      - hit_dice
      - hit_die
      - homecoming
      - hp
      - hp_max
      - id
      - improvising_budget
      - initiative
      - items
      - job
      - job_credit
      - level
      - levels_due
      - life
      - load
      - load_details
      - name
      - notes
      - owner
      - passive_perception
      - powers
      - proficiency_bonus
      - projects
      - resting
      - retrieval_points
      - saves
      - scavenging_actions
      - scores
      - skills
      - supply_score
      - temp_hp
      - temp_hp_timed
      - tools
      - trackers
      - unarmoured_ac
      - weapons
      - working_on
      - xp
    CharacterFile:
      type: object
      description: The outermost object.
      properties:
        format:
          type: string
          maxLength: 100
        version:
          type: integer
          maximum: 1
          minimum: 1
        inventory:
          enum:
          - dice
          - supply
          type: string
        edition:
          enum:
          - '2014'
          - '2024'
          - null
          type: string
          nullable: true
          description: That its classes went by.
        character:
          $ref: '#/components/schemas/SheetRecord'
      required:
      - character
      - format
      - inventory
      - version
    CharacterInPlay:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        on_job:
          type: boolean
        last_job:
          type: string
          nullable: true
          maxLength: 100
        home_since:
          type: string
          format: date-time
          nullable: true
        legs_present:
          type: array
          items:
            type: integer
            maximum: 30
            minimum: 1
          maxItems: 50
        interlude_dice_spent:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
        scavenging_spent:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
        tries:
          type: array
          items:
            enum:
            - turn:due
            - turn:rolled
            - round:due
            - round:rolled
            - fight:weapon
            - fight:shield
            - scene:strain
            - leg:improvising
            - leg:camp_action
            - leg:work
            - leg:site
            - leg:retrieval
            - rest:retrieval
            - day:foraging
            type: string
          maxItems: 50
        improvising_totals:
          $ref: '#/components/schemas/Budgets'
        fed_today:
          type: boolean
        working_on:
          type: string
          nullable: true
          maxLength: 100
        flashback_prepared:
          type: boolean
        flashback_used:
          type: boolean
        homecoming:
          allOf:
          - $ref: '#/components/schemas/HomecomingCard'
          nullable: true
        last_import:
          $ref: '#/components/schemas/LastImport'
    CharacterList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Character'
      required:
      - count
      - next
      - previous
      - results
    CharacterReply:
      allOf:
      - $ref: '#/components/schemas/Character'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    CheckFieldsRequest:
      type: object
      properties:
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          - null
          type: string
          nullable: true
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        dc:
          type: integer
          maximum: 60
          minimum: 1
          nullable: true
        one_rolls:
          type: boolean
          description: For the whole party.
        cost:
          type: string
          description: Of failing.
          maxLength: 500
        damage:
          type: string
          description: On a failure, such as `2d6 cold`.
          maxLength: 300
        half:
          type: boolean
          description: A success takes half of it.
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          - null
          type: string
          nullable: true
          description: On a failure.
        resource:
          type: string
          description: Rolled as if used, on a failure.
          maxLength: 100
        success_resource:
          type: string
          maxLength: 100
      additionalProperties: false
    CheckRecord:
      type: object
      properties:
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          - null
          type: string
          nullable: true
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        dc:
          type: integer
          maximum: 60
          minimum: 1
          nullable: true
        one_rolls:
          type: boolean
          description: For the whole party.
        cost:
          type: string
          description: Of failing.
          maxLength: 500
        damage:
          type: string
          description: On a failure, such as `2d6 cold`.
          maxLength: 300
        half:
          type: boolean
          description: A success takes half of it.
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          - null
          type: string
          nullable: true
          description: On a failure.
        resource:
          type: string
          description: Rolled as if used, on a failure.
          maxLength: 100
        success_resource:
          type: string
          maxLength: 100
    CheckRequest:
      type: object
      properties:
        secret:
          type: boolean
          default: false
          description: 'For a DM: only DMs see it.'
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          type: string
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          type: string
        tool:
          type: string
          minLength: 1
          maxLength: 100
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          type: string
        initiative:
          type: boolean
          description: In place of all those.
        dc:
          type: integer
          maximum: 60
          minimum: 1
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Chronicle:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        outcome:
          enum:
          - completed
          - failed
          - abandoned
          type: string
        ended:
          type: string
          format: date-time
        markdown:
          type: string
      required:
      - ended
      - id
      - markdown
      - outcome
      - title
    ChronicleList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Chronicle'
      required:
      - count
      - next
      - previous
      - results
    Class:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        level:
          type: integer
          maximum: 20
          minimum: 1
        hit_die:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
          description: Needed only for a class of your own.
        casting:
          enum:
          - none
          - full
          - half
          - artificer
          - third
          - pact
          type: string
          description: 'Where not the class’s own: `third` for some subclasses.'
      required:
      - level
      - name
    ClassRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        level:
          type: integer
          maximum: 20
          minimum: 1
        hit_die:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
          description: Needed only for a class of your own.
        casting:
          enum:
          - none
          - full
          - half
          - artificer
          - third
          - pact
          type: string
          description: 'Where not the class’s own: `third` for some subclasses.'
      required:
      - level
      - name
      additionalProperties: false
    Client:
      type: object
      description: Players' replies lack the secret fields altogether.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        description:
          type: string
        picture:
          type: string
          format: uuid
          nullable: true
        at_home:
          type: boolean
        standing:
          type: integer
          description: -3 to 3.
        history:
          type: array
          items:
            $ref: '#/components/schemas/PastJob'
          readOnly: true
        dm_notes:
          type: string
          description: Only in a DM's reply.
      required:
      - at_home
      - description
      - history
      - id
      - name
      - picture
      - standing
    ClientList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Client'
      required:
      - count
      - next
      - previous
      - results
    ClientRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        key:
          type: string
          maxLength: 100
        name:
          type: string
          maxLength: 100
        standing:
          type: integer
          maximum: 3
          minimum: -3
        description:
          type: string
          maxLength: 500
        picture:
          type: string
          nullable: true
          maxLength: 100
        at_home:
          type: boolean
        dm_notes:
          type: string
          maxLength: 20000
      required:
      - name
    ClientReply:
      allOf:
      - $ref: '#/components/schemas/Client'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    CloseFightRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        award_xp:
          type: boolean
          default: false
          description: Among the living who are here.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Combatant:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: As players know it.
        side:
          enum:
          - character
          - foe
          - ally
          - line
          type: string
        character:
          type: string
          format: uuid
          nullable: true
        initiative:
          type: integer
          nullable: true
          description: Null until it is rolled.
        state:
          enum:
          - unhurt
          - hurt
          - bloodied
          - down
          - null
          type: string
          nullable: true
          description: Null for a line.
        hp:
          type: integer
          nullable: true
          description: Null for a player, on a foe or a closed sheet.
        hp_max:
          type: integer
          nullable: true
        ac:
          type: integer
          nullable: true
        damage:
          type: integer
          description: All that has been dealt to a foe or an ally.
        effects:
          type: array
          items:
            $ref: '#/components/schemas/Held'
        skips:
          type: boolean
          description: It loses its next turn.
        hidden:
          type: boolean
          description: Players are not shown it at all.
        hits:
          type: array
          items:
            $ref: '#/components/schemas/HitTaken'
          description: Those that you can still halve, or call a miss.
        foe:
          allOf:
          - $ref: '#/components/schemas/Foe'
          nullable: true
          description: For a DM.
      required:
      - ac
      - character
      - damage
      - effects
      - foe
      - hidden
      - hits
      - hp
      - hp_max
      - id
      - initiative
      - name
      - side
      - skips
      - state
    CombatantRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        key:
          type: string
          maxLength: 100
        name:
          type: string
          maxLength: 100
        side:
          enum:
          - character
          - foe
          - ally
          - line
          type: string
        character:
          type: string
          nullable: true
          maxLength: 100
        hidden:
          type: boolean
        initiative:
          type: integer
          maximum: 199
          minimum: -99
          nullable: true
        precedence:
          type: number
          format: double
          maximum: 1000000.0
          minimum: -1000000.0
        skips:
          type: boolean
        damage:
          type: integer
          maximum: 100000000
          minimum: 0
        effects:
          type: array
          items:
            $ref: '#/components/schemas/HeldRecord'
        hits:
          type: array
          items:
            $ref: '#/components/schemas/HitRecord'
        foe:
          allOf:
          - $ref: '#/components/schemas/FoeRecord'
          nullable: true
      required:
      - name
      - side
    CombatantReply:
      allOf:
      - $ref: '#/components/schemas/Combatant'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    ConcentrationSaveRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        dc:
          type: integer
          maximum: 9999
          minimum: 1
          description: For a save that no damage asked for.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    ConnectDiscordRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          description: The webhook's address. It is never shown again.
          maxLength: 500
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - url
      additionalProperties: false
    Conversion:
      type: object
      properties:
        item:
          type: string
          format: uuid
        name:
          type: string
        before:
          type: string
        new_name:
          type: string
        after:
          type: string
        comes_back_as:
          type: string
          description: Blank where switching back restores it.
      required:
      - after
      - before
      - comes_back_as
      - item
      - name
      - new_name
    CountTrackerRequest:
      type: object
      properties:
        by:
          type: integer
          maximum: 9999
          minimum: -9999
          default: -1
        times:
          type: integer
          maximum: 9999
          minimum: 1
          default: 1
          description: Moves it by `by` this many times, as one event.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    CreateCharacterRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        owner:
          type: string
          format: uuid
          nullable: true
          description: For a DM to set.
        class_name:
          type: string
          maxLength: 100
        background:
          type: string
          maxLength: 100
        emblem:
          enum:
          - axe
          - bow
          - eye
          - feather
          - fist
          - flame
          - hammer
          - key
          - leaf
          - moon
          - music
          - paw
          - shield
          - sun
          - sword
          - wand
          - null
          type: string
          nullable: true
          description: 'Null: their class’s.'
        colour:
          enum:
          - red
          - orange
          - yellow
          - green
          - teal
          - blue
          - pink
          - grey
          - null
          type: string
          nullable: true
          description: 'Null: their class’s.'
        classes:
          type: array
          items:
            $ref: '#/components/schemas/ClassRequest'
          description: They set the level, slots and features.
        level:
          type: integer
          maximum: 20
          minimum: 1
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
        scores:
          $ref: '#/components/schemas/ScoresRequest'
        skills:
          $ref: '#/components/schemas/SkillsRequest'
        saves:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          maxItems: 50
        tools:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        weapons:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: '`simple`, `martial`, or names.'
          maxItems: 50
        forager:
          type: boolean
        unarmoured_ac:
          type: integer
          maximum: 40
          minimum: 0
          nullable: true
          description: 'Null: 10 + DEX.'
        ac_bonus:
          type: integer
          maximum: 50
          minimum: -50
        ac_formulas:
          type: array
          items:
            $ref: '#/components/schemas/AcFormulaRequest'
        bonuses:
          type: array
          items:
            $ref: '#/components/schemas/StandingBonusRequest'
        hp:
          type: integer
          maximum: 9999
          minimum: 0
        hp_max:
          type: integer
          maximum: 9999
          minimum: 1
        hit_die:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
        hit_dice:
          type: array
          items:
            $ref: '#/components/schemas/HitDiceRequest'
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        notes:
          type: string
          maxLength: 20000
        kit:
          enum:
          - barbarian
          - bard
          - cleric
          - druid
          - fighter
          - monk
          - paladin
          - ranger
          - rogue
          - sorcerer
          - warlock
          - wizard
          type: string
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    DamageCombatantRequest:
      type: object
      properties:
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          type: string
          description: For a monster’s defences.
        half:
          type: boolean
          default: false
          description: As on a successful save.
        critical:
          type: boolean
          default: false
          description: Two failures for the dying.
        overrule:
          type: boolean
          default: false
          description: Leave out resistance, immunity and vulnerability.
        amount:
          type: integer
          maximum: 9999
          minimum: 1
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - amount
      additionalProperties: false
    DamageRequest:
      type: object
      properties:
        amount:
          type: integer
          maximum: 9999
          minimum: 1
        critical:
          type: boolean
          default: false
          description: For someone who is down, it is two failed death saves.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - amount
      additionalProperties: false
    Deadline:
      type: object
      properties:
        round:
          type: integer
        turn:
          type: string
          format: uuid
          nullable: true
          description: 'A combatant''s id. Null: as the round starts.'
        edge:
          enum:
          - start
          - end
          type: string
        words:
          type: string
      required:
      - edge
      - round
      - turn
      - words
    DeadlineRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        round:
          type: integer
          maximum: 1000000
          minimum: 0
        turn:
          type: string
          nullable: true
          maxLength: 100
        edge:
          enum:
          - start
          - end
          type: string
        words:
          type: string
          maxLength: 500
      required:
      - edge
      - round
      - words
    DeathSaveRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    DeathTally:
      type: object
      properties:
        successes:
          type: integer
          maximum: 3
          minimum: 0
          description: Three are stable.
        failures:
          type: integer
          maximum: 3
          minimum: 0
          description: At three, the DM is asked to mark the death.
      required:
      - failures
      - successes
    DeathTallyRequest:
      type: object
      properties:
        successes:
          type: integer
          maximum: 3
          minimum: 0
          description: Three are stable.
        failures:
          type: integer
          maximum: 3
          minimum: 0
          description: At three, the DM is asked to mark the death.
      required:
      - failures
      - successes
      additionalProperties: false
    DeclareDawnRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    DeclareFlashbackRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    Deed:
      type: object
      properties:
        name:
          type: string
        kind:
          enum:
          - action
          - bonus
          - reaction
          - legendary
          - trait
          type: string
        to_hit:
          type: integer
          nullable: true
        damage:
          type: string
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        dc:
          type: integer
          nullable: true
        half:
          type: boolean
        save_damage:
          type: string
        recharge:
          type: integer
          nullable: true
        per_day:
          type: integer
          nullable: true
        cost:
          type: integer
        shares:
          type: string
        note:
          type: string
      required:
      - cost
      - damage
      - dc
      - half
      - kind
      - name
      - note
      - per_day
      - recharge
      - save_damage
      - saving_throw
      - shares
      - to_hit
    DeedFields:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        kind:
          enum:
          - action
          - bonus
          - reaction
          - legendary
          - trait
          type: string
        to_hit:
          type: integer
          maximum: 50
          minimum: -50
          nullable: true
        damage:
          type: string
          description: Of a hit, or else a failed save. `or` divides ways.
          maxLength: 300
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        dc:
          type: integer
          maximum: 60
          minimum: 1
          nullable: true
        half:
          type: boolean
          description: A successful save takes half.
        save_damage:
          type: string
          description: Of a failed save that follows a hit.
          maxLength: 300
        recharge:
          type: integer
          maximum: 6
          minimum: 2
          nullable: true
          description: The lowest face of a d6.
        per_day:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        cost:
          type: integer
          maximum: 20
          minimum: 1
          description: In legendary actions.
        shares:
          type: string
          description: Those alike are spent together.
          maxLength: 100
        note:
          type: string
          maxLength: 500
      required:
      - name
    DeedFieldsRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        kind:
          enum:
          - action
          - bonus
          - reaction
          - legendary
          - trait
          type: string
        to_hit:
          type: integer
          maximum: 50
          minimum: -50
          nullable: true
        damage:
          type: string
          description: Of a hit, or else a failed save. `or` divides ways.
          maxLength: 300
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        dc:
          type: integer
          maximum: 60
          minimum: 1
          nullable: true
        half:
          type: boolean
          description: A successful save takes half.
        save_damage:
          type: string
          description: Of a failed save that follows a hit.
          maxLength: 300
        recharge:
          type: integer
          maximum: 6
          minimum: 2
          nullable: true
          description: The lowest face of a d6.
        per_day:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        cost:
          type: integer
          maximum: 20
          minimum: 1
          description: In legendary actions.
        shares:
          type: string
          description: Those alike are spent together.
          maxLength: 100
        note:
          type: string
          maxLength: 500
      required:
      - name
      additionalProperties: false
    DeedRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        kind:
          enum:
          - fought
          - faced
          - fell
          - stood
          - died
          - revived
          - ran_out
          - broke
          - found
          type: string
        what:
          type: string
          maxLength: 2000000
      required:
      - kind
      - what
    Delivery:
      type: object
      properties:
        at:
          type: string
          format: date-time
        event:
          type: string
          format: uuid
          description: It was sent as the `webhook-id`.
        action:
          type: string
          description: 'The event’s: `test-webhook` for a test.'
        ok:
          type: boolean
        status:
          type: integer
          nullable: true
          description: Null if there was no answer.
        error:
          type: string
          description: Why it failed, for a person. Blank if it did not.
      required:
      - action
      - at
      - error
      - event
      - ok
      - status
    DeliveryList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
      required:
      - count
      - next
      - previous
      - results
    DepartRequest:
      type: object
      properties:
        party:
          type: array
          items:
            type: string
            format: uuid
          description: Only an open table can leave it out, for those who have seats.
          maxItems: 200
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Discord:
      type: object
      properties:
        state:
          enum:
          - 'off'
          - posting
          - retrying
          - stopped
          type: string
        webhook_id:
          type: string
          description: The number in its address. Blank when off.
        stopped_because:
          type: string
          description: Blank unless it has stopped.
      required:
      - state
      - stopped_because
      - webhook_id
    DiscordReply:
      allOf:
      - $ref: '#/components/schemas/Discord'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    DismissCarrierRequest:
      type: object
      properties:
        with_load:
          type: boolean
          default: false
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    DrawMoneyRequest:
      type: object
      properties:
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - copper
      additionalProperties: false
    DropOutRequest:
      type: object
      properties:
        character:
          type: string
          format: uuid
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - character
      additionalProperties: false
    EditCatalogueRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        kind:
          enum:
          - resource
          - weapon
          - armour
          - shield
          - tool
          - container
          - gear
          - gem
          - carrier
          type: string
        price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: Of one piece, or of one purchase on a die.
        weight:
          type: integer
          maximum: 100
          minimum: 0
        first_free:
          type: boolean
          description: The first copy weighs nothing.
        on_die:
          type: boolean
          description: With resource dice, it is a die.
        box_price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          nullable: true
          description: 'With Supply. Null: no boxes.'
        group:
          enum:
          - ammunition
          - torches
          - rations
          - potions
          - medicine
          - other
          type: string
        precious:
          type: boolean
        recoverable:
          type: boolean
        perishable:
          type: boolean
          description: A use takes a box, unrolled.
        heals:
          type: string
          maxLength: 100
        tool:
          type: string
          description: What makes or retrieves it.
          maxLength: 100
        damage:
          type: string
          maxLength: 100
        versatile_damage:
          type: string
          maxLength: 100
        range:
          type: string
          maxLength: 100
        properties:
          type: array
          items:
            enum:
            - finesse
            - light
            - reach
            - thrown
            - versatile
            - heavy
            - two_handed
            - ammunition
            - loading
            - special
            type: string
          maxItems: 50
        martial:
          type: boolean
        ranged:
          type: boolean
        armour:
          enum:
          - light
          - medium
          - heavy
          - null
          type: string
          nullable: true
        ac:
          type: integer
          maximum: 30
          minimum: 0
        noisy:
          type: boolean
          description: Stealth has disadvantage.
        holds:
          type: integer
          maximum: 1000
          minimum: 0
          description: For a container or a carrier.
        ammunition_only:
          type: boolean
        wage:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: A carrier's, each day.
        base:
          type: string
          description: The plain kind of a magic weapon.
          maxLength: 100
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        shoots:
          type: string
          description: The name of its ammunition.
          maxLength: 100
        attack_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own, to hit.
        damage_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own.
        ac_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        unarmoured_only:
          type: boolean
          description: The AC bonus is lost with armour or a shield.
        save_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        check_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        stock:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: 'Null: no end of them.'
        only_new:
          type: boolean
          default: false
          description: Refuse a name that is taken.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    EditFlashbacksRequest:
      type: object
      properties:
        class_name:
          type: string
          minLength: 1
          description: A class, or `any` for those with no list of their own.
          maxLength: 100
        objects:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - class_name
      - objects
      additionalProperties: false
    Effect:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
        name:
          type: string
        ends:
          enum:
          - leg
          - dm
          - long_rest
          - jobs_sat_out
          type: string
        jobs_left:
          type: integer
          nullable: true
        hinders:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          description: Their checks have disadvantage.
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          - null
          type: string
          nullable: true
        concentration:
          type: boolean
          description: This character is concentrating on it.
        saves_due:
          type: array
          items:
            type: integer
          description: The DCs that damage has asked for.
        caster:
          type: string
          format: uuid
          nullable: true
          description: Another who holds it up.
        until:
          allOf:
          - $ref: '#/components/schemas/Deadline'
          nullable: true
          description: The turn of a fight that ends it.
      required:
      - caster
      - character
      - concentration
      - condition
      - ends
      - hinders
      - id
      - jobs_left
      - name
      - saves_due
      - until
    EffectRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        name:
          type: string
          maxLength: 100
        ends:
          enum:
          - leg
          - dm
          - long_rest
          - jobs_sat_out
          type: string
        jobs_left:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        hinders:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          maxItems: 50
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          - null
          type: string
          nullable: true
        concentration:
          type: boolean
        saves_due:
          type: array
          items:
            type: integer
            maximum: 9999
            minimum: 1
      required:
      - name
    EffectReply:
      allOf:
      - $ref: '#/components/schemas/Effect'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Encounter:
      type: object
      properties:
        id:
          type: string
          format: uuid
        job:
          type: string
          format: uuid
        table:
          enum:
          - leg
          - site
          - complication
          type: string
        number:
          type: integer
        result:
          type: integer
          nullable: true
          description: 1 to 10, or null until it is rolled.
        name:
          type: string
          default: ''
        stake:
          type: string
          default: ''
        rolled:
          type: boolean
        title:
          type: string
        prompt:
          type: string
          description: The text to read aloud.
        guide:
          type: string
          description: How to run it.
        notes:
          type: string
        foes:
          type: array
          items:
            $ref: '#/components/schemas/Foes'
        vigour:
          type: integer
          description: The foes’ HP and XP, as a percentage of the usual.
        xp:
          type: integer
          readOnly: true
        difficulty:
          enum:
          - low
          - moderate
          - high
          - deadly
          - null
          type: string
          nullable: true
          readOnly: true
          description: For the party on the job or, before that, the one that it was
            made for.
        check:
          allOf:
          - $ref: '#/components/schemas/SceneCheck'
          nullable: true
        copper:
          type: integer
        loot:
          type: array
          items:
            $ref: '#/components/schemas/Goods'
        picture:
          type: string
          format: uuid
          nullable: true
        revealed:
          type: boolean
        text_only:
          type: boolean
        picture_shown:
          type: boolean
        done:
          type: array
          items:
            enum:
            - check
            - fight
            - loot
            type: string
          description: What of it has been played.
      required:
      - check
      - copper
      - difficulty
      - done
      - foes
      - guide
      - id
      - job
      - loot
      - notes
      - number
      - picture
      - picture_shown
      - prompt
      - result
      - revealed
      - rolled
      - table
      - text_only
      - title
      - vigour
      - xp
    EncounterRecord:
      type: object
      description: A scene, and what has been done with it.
      properties:
        result:
          type: integer
          maximum: 10
          minimum: 1
          nullable: true
        title:
          type: string
          maxLength: 100
        prompt:
          type: string
          maxLength: 3000
        guide:
          type: string
          maxLength: 20000
        dm_notes:
          type: string
          maxLength: 20000
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoesFields'
        vigour:
          type: integer
          maximum: 400
          minimum: 20
        check:
          allOf:
          - $ref: '#/components/schemas/CheckRecord'
          nullable: true
        copper:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        loot:
          type: array
          items:
            $ref: '#/components/schemas/GoodsRecord'
        picture:
          type: string
          nullable: true
          maxLength: 100
        drawn:
          type: string
          description: Its title in the stock, if it came from there.
          maxLength: 100
        rolled:
          type: boolean
        revealed:
          type: boolean
        text_only:
          type: boolean
        picture_shown:
          type: boolean
        done:
          type: array
          items:
            enum:
            - check
            - fight
            - loot
            type: string
          maxItems: 50
        recency:
          type: integer
          maximum: 1000000
          minimum: 0
    EncounterReply:
      allOf:
      - $ref: '#/components/schemas/Encounter'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    EndFightRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Error:
      type: object
      properties:
        code:
          type: string
          description: Stable, for programs.
        message:
          type: string
          description: A sentence for a person.
        fields:
          type: object
          additionalProperties:
            type: string
          description: With `invalid`.
        sides:
          type: integer
          description: With `roll_needed`.
        reason:
          type: string
          description: With `roll_needed`.
        current:
          type: string
          description: With `conflict`.
        jobs:
          type: array
          items:
            type: object
            additionalProperties:
              type: string
          description: 'With `which_party`: the `id` and `title` of each job under
            way.'
        changes:
          type: array
          items:
            type: string
          description: With `preview`.
      required:
      - code
      - message
    Event:
      type: object
      properties:
        id:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        actor:
          $ref: '#/components/schemas/Actor'
        action:
          type: string
        summary:
          type: string
        detail:
          type: string
          description: The working of a check.
        secret:
          type: string
          readOnly: true
          description: A sentence that only a DM is shown.
        characters:
          type: array
          items:
            type: string
            format: uuid
        job:
          type: string
          format: uuid
          nullable: true
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/Roll'
          readOnly: true
        total:
          type: integer
          nullable: true
        success:
          type: boolean
          nullable: true
        dm_only:
          type: boolean
        by_hand:
          type: boolean
        overridden:
          type: boolean
        undone:
          type: boolean
        undoes:
          type: string
          format: uuid
          nullable: true
        changes:
          type: array
          items:
            $ref: '#/components/schemas/FieldChange'
          readOnly: true
          description: To the things that you may see.
        changes_cut:
          type: boolean
          readOnly: true
          description: There were too many to list.
      required:
      - action
      - actor
      - at
      - by_hand
      - changes
      - changes_cut
      - characters
      - detail
      - dm_only
      - id
      - job
      - overridden
      - rolls
      - secret
      - success
      - summary
      - total
      - undoes
      - undone
    EventList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - count
      - next
      - previous
      - results
    EventPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          readOnly: true
          description: The address of the next page.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - next
      - results
    EventRecord:
      type: object
      properties:
        key:
          type: string
          maxLength: 100
        at:
          type: string
          format: date-time
        actor:
          type: string
          maxLength: 100
        by_dm:
          type: boolean
        via:
          type: string
          maxLength: 100
        action:
          type: string
          maxLength: 50
          pattern: ^[-a-zA-Z0-9_]+$
        job:
          type: string
          nullable: true
          maxLength: 100
        characters:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        summary:
          type: string
          maxLength: 2000000
        detail:
          type: string
          maxLength: 2000000
        secret:
          type: string
          maxLength: 2000000
        dm_only:
          type: boolean
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/RollRecord'
        total:
          type: integer
          maximum: 100000000
          minimum: -100000000
          nullable: true
        success:
          type: boolean
          nullable: true
        notable:
          type: boolean
        deeds:
          type: array
          items:
            $ref: '#/components/schemas/DeedRecord'
          nullable: true
        by_hand:
          type: boolean
        overridden:
          type: boolean
        undone_by:
          type: string
          maxLength: 100
        undoes:
          type: string
          nullable: true
          maxLength: 100
      required:
      - action
      - actor
      - at
      - summary
    EventReply:
      allOf:
      - $ref: '#/components/schemas/Event'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    FieldChange:
      type: object
      properties:
        type:
          type: string
          description: What kind of thing, such as `item` or `character`.
        id:
          type: string
          format: uuid
        field:
          type: string
          description: As its reply names it. `id` says that it came or went.
        from:
          nullable: true
        to:
          nullable: true
      required:
      - field
      - from
      - id
      - to
      - type
      description: |-
        The types, and the fields whose changes are told:

        - `ask`: id, character, skill, saving_throw, ability, against
        - `campaign`: name, house_rules, use_rates, job, fighting, day, country, shop_open, lacks_materials
        - `carrier`: id, name, kind, employer, capacity, wage, owed
        - `character`: id, owner, name, class_name, classes, level, xp, job_credit, scores, hp, hp_max, temp_hp, hit_dice, exhaustion, dead, life, death_saves, copper, debt, job, resting, fed_today, days_hungry, flashback, flashback_used
        - `client`: id, name, picture, at_home, standing
        - `combatant`: id, name, side, character, initiative, damage, skips, hidden, state, effects, hp, hp_max, ac
        - `effect`: id, character, name, ends, jobs_left, condition, concentration, saves_due, caster, until
        - `encounter`: id, job, table, number, result, revealed, picture, picture_shown, done
        - `fight`: id, round, turn
        - `finding`: id, character, check, total, success, settled
        - `home`: name, copper, upkeep
        - `item`: id, character, name, die, boxes, quantity, improvised, equipped, marked, can_recover, carrier, carried
        - `job`: id, title, client, proximity, leg_count, pay, unpaid, haggled_percent, starts_at, seats, min_level, max_level, dm, phase, leg, interlude_leg, outcome, signed_up, waiting, revealed, shown
        - `ledger_line`: id, character, kind, copper, debt
        - `monster`: id, name
        - `party`: id, job, fighting, day, country, shop_open, lacks_materials
        - `power`: id, character, name, kind, damage
        - `prize`: id, check, dc, item, copper
        - `project`: id, character, name, jobs, jobs_done
        - `prompt`: id, table, result
        - `story_line`: id, job, character
        - `tracker`: id, character, name, value, maximum, refresh, slot_level
    Fight:
      type: object
      properties:
        id:
          type: string
          format: uuid
          nullable: true
          description: Null unless a fight with turns is under way.
        fighting:
          type: boolean
          description: A bare fight has no combatants.
        round:
          type: integer
          description: 0 before the first turn.
        turn:
          type: string
          format: uuid
          nullable: true
          description: A combatant's id.
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/Combatant'
          description: In order.
        weighing:
          allOf:
          - $ref: '#/components/schemas/Weighing'
          nullable: true
          description: For a DM.
        aftermath:
          allOf:
          - $ref: '#/components/schemas/Aftermath'
          nullable: true
          description: Of the last, until it is closed.
      required:
      - aftermath
      - combatants
      - fighting
      - id
      - round
      - turn
      - weighing
    FightRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        round:
          type: integer
          maximum: 1000000
          minimum: 0
        turn:
          type: string
          nullable: true
          maxLength: 100
        turns_ended:
          type: integer
          maximum: 1000000
          minimum: 0
        moved_from:
          type: array
          items:
            type: number
            format: double
            maximum: 1000000.0
            minimum: -1000000.0
          nullable: true
          maxItems: 2
          minItems: 2
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/CombatantRecord'
        over:
          type: boolean
        fallen:
          type: array
          items:
            type: string
            maxLength: 2000000
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
    FightReply:
      allOf:
      - $ref: '#/components/schemas/Fight'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Figures:
      type: object
      properties:
        name:
          type: string
        ac:
          type: integer
        hp:
          type: integer
        hit_dice:
          type: string
        size:
          type: string
        type:
          type: string
        speed:
          type: string
        cr:
          type: number
          format: double
          nullable: true
        xp:
          type: integer
        initiative:
          type: integer
          description: The bonus.
        passive_perception:
          type: integer
        scores:
          type: object
          additionalProperties:
            type: integer
          description: One that is left out is 10.
        saves:
          type: object
          additionalProperties:
            type: integer
          description: Those that differ from the modifier.
        resistances:
          type: array
          items:
            type: string
        immunities:
          type: array
          items:
            type: string
        vulnerabilities:
          type: array
          items:
            type: string
        condition_immunities:
          type: array
          items:
            enum:
            - blinded
            - charmed
            - deafened
            - frightened
            - grappled
            - incapacitated
            - invisible
            - paralyzed
            - petrified
            - poisoned
            - prone
            - restrained
            - stunned
            - unconscious
            type: string
        traits:
          type: array
          items:
            type: string
        multiattack:
          type: string
        legendary_uses:
          type: integer
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Deed'
      required:
      - ac
      - actions
      - condition_immunities
      - cr
      - hit_dice
      - hp
      - immunities
      - initiative
      - legendary_uses
      - multiattack
      - name
      - passive_perception
      - resistances
      - saves
      - scores
      - size
      - speed
      - traits
      - type
      - vulnerabilities
      - xp
    FiguresList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Figures'
      required:
      - count
      - next
      - previous
      - results
    FiguresRecord:
      type: object
      description: Only the figures that are not as usual are written.
      properties:
        resistances:
          type: array
          items:
            type: string
            maxLength: 100
          description: Such as `slashing nonmagical`.
          maxItems: 50
        immunities:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
        vulnerabilities:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
        name:
          type: string
          maxLength: 100
        ac:
          type: integer
          maximum: 60
          minimum: 0
        hp:
          type: integer
          maximum: 9999
          minimum: 1
        hit_dice:
          type: string
          maxLength: 100
        size:
          type: string
          maxLength: 100
        type:
          type: string
          maxLength: 100
        speed:
          type: string
          maxLength: 100
        cr:
          oneOf:
          - type: number
          - type: string
          nullable: true
          description: Such as `2`, `0.25` or `1/4`.
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
          description: Left out, by the CR.
        initiative:
          type: integer
          maximum: 50
          minimum: -50
          description: The bonus. Left out, by Dexterity.
        passive_perception:
          type: integer
          maximum: 60
          minimum: 0
        scores:
          $ref: '#/components/schemas/Scores'
        saves:
          allOf:
          - $ref: '#/components/schemas/Saves'
          description: Those that differ from the modifier.
        condition_immunities:
          type: array
          items:
            enum:
            - blinded
            - charmed
            - deafened
            - frightened
            - grappled
            - incapacitated
            - invisible
            - paralyzed
            - petrified
            - poisoned
            - prone
            - restrained
            - stunned
            - unconscious
            type: string
          maxItems: 50
        traits:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
        multiattack:
          type: string
          maxLength: 100
        legendary_uses:
          type: integer
          maximum: 20
          minimum: 0
        actions:
          type: array
          items:
            $ref: '#/components/schemas/DeedFields'
      required:
      - name
    Find:
      type: object
      properties:
        id:
          type: string
        story:
          type: string
        grade:
          type: integer
          description: 10, 15 or 20.
        found:
          type: string
      required:
      - found
      - grade
      - id
      - story
    Finding:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
        character_name:
          type: string
        check:
          type: string
        total:
          type: integer
          nullable: true
          description: Null for a spell or ritual.
        success:
          type: boolean
          nullable: true
          description: Null where the DM set no DC.
        found:
          type: string
        story:
          type: string
          description: Of the find that the DM gave.
        settled:
          type: boolean
          description: The DM has given it a find, or dropped that.
      required:
      - character
      - character_name
      - check
      - found
      - id
      - settled
      - story
      - success
      - total
    FindingList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - count
      - next
      - previous
      - results
    FindingRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        character:
          type: string
          maxLength: 100
        character_name:
          type: string
          maxLength: 100
        attempt:
          type: string
          maxLength: 100
        total:
          type: integer
          maximum: 100000000
          minimum: -100000000
          nullable: true
        success:
          type: boolean
          nullable: true
        prize:
          type: string
          nullable: true
          maxLength: 100
        found:
          type: string
          maxLength: 2000000
        settled:
          type: boolean
        story:
          type: string
          maxLength: 500
      required:
      - attempt
      - character
      - character_name
    FinishProjectRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    FinishRequest:
      type: object
      properties:
        finds:
          type: object
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 100
          description: 'By each finding’s id: the id of its find or one of its `others`,
            or `drop`.'
        outcome:
          enum:
          - completed
          - failed
          - abandoned
          type: string
        party:
          type: array
          items:
            type: string
            format: uuid
          description: Who counts as having gone. Left out, all who were ever in the
            party.
          maxItems: 200
        pay:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          nullable: true
          description: Left out, the job's. Never null.
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
          default: 0
          description: For each who went.
        split_pay:
          type: boolean
          description: Left out, only for a completed job.
        credit:
          type: boolean
          description: Towards a level. Left out, only for a completed job.
        long_rest:
          type: boolean
          default: true
        refill_points:
          type: boolean
          default: true
        interest:
          type: boolean
          default: true
        wages:
          type: boolean
          default: true
        upkeep:
          type: boolean
          default: true
        give_finds:
          type: boolean
          default: false
          description: Those that wait, as `finds` says.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - outcome
      additionalProperties: false
    FlashbackList:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        class_name:
          type: string
          maxLength: 500
        objects:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
      required:
      - class_name
      - objects
    Foe:
      type: object
      properties:
        figures:
          $ref: '#/components/schemas/Figures'
        notes:
          type: string
        spent:
          type: object
          additionalProperties:
            type: integer
          description: Uses, by an action's `shares` or name.
        legendary_left:
          type: integer
      required:
      - figures
      - legendary_left
      - notes
      - spent
    FoeActsRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        action:
          type: string
          minLength: 1
          description: Its name, among the monster’s `actions`.
          maxLength: 100
        targets:
          type: array
          items:
            type: string
            format: uuid
          description: Combatants’ ids.
          maxItems: 100
        close:
          type: boolean
          default: false
          description: 'From within 5 feet: advantage on the prone, and a hit on the
            paralyzed or unconscious is critical.'
        way:
          type: integer
          maximum: 5
          minimum: 1
          default: 1
          description: Which damage, where an `or` gives several.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - action
      additionalProperties: false
    FoeRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        figures:
          $ref: '#/components/schemas/FiguresRecord'
        notes:
          type: string
          maxLength: 20000
        healed:
          type: integer
          maximum: 100000000
          minimum: -100000000
        spent:
          type: array
          items:
            $ref: '#/components/schemas/Spent'
        legendary_spent:
          type: integer
          maximum: 20
          minimum: 0
      required:
      - figures
    Foes:
      type: object
      properties:
        name:
          type: string
        count:
          type: integer
      required:
      - count
      - name
    FoesFields:
      type: object
      properties:
        name:
          type: string
          description: A monster of the bestiary.
          maxLength: 100
        count:
          type: integer
          maximum: 100
          minimum: 0
          description: Left out, one.
      required:
      - name
    FoesFieldsRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: A monster of the bestiary.
          maxLength: 100
        count:
          type: integer
          maximum: 100
          minimum: 0
          description: Left out, one.
      required:
      - name
      additionalProperties: false
    FollowClassesRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Food:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        forager:
          type: boolean
        eats_iron_first:
          type: boolean
        days_hungry:
          type: integer
          maximum: 1000000
          minimum: 0
        days_on_iron:
          type: integer
          maximum: 1000000
          minimum: 0
    ForageRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        feed:
          type: array
          items:
            type: string
            format: uuid
          description: Up to 12 others.
          maxItems: 50
        surplus:
          type: boolean
          default: false
          description: Keep a box too, one step harder.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    GainMoneyRequest:
      type: object
      properties:
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        memo:
          type: string
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - copper
      additionalProperties: false
    GainTempHpRequest:
      type: object
      properties:
        amount:
          type: integer
          maximum: 9999
          minimum: 1
        timed:
          type: boolean
          default: false
          description: They outlast the leg.
        replace:
          type: boolean
          default: false
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - amount
      additionalProperties: false
    GenerateJobRequest:
      type: object
      properties:
        terrain:
          enum:
          - forest
          - marsh
          - hills
          - desert
          - coast
          - snow
          - underground
          - city
          - null
          type: string
          nullable: true
          description: Secret, as is `site`.
        site:
          enum:
          - ruin
          - tomb
          - lair
          - stronghold
          - settlement
          - battlefield
          - temple
          - null
          type: string
          nullable: true
        level:
          type: integer
          maximum: 20
          minimum: 1
          description: Left out, the table’s average.
        party_size:
          type: integer
          maximum: 8
          minimum: 1
          description: Left out, the table’s.
        proximity:
          enum:
          - close
          - near
          - moderate
          - far
          - distant
          - unsure
          type: string
        leg_count:
          type: integer
          maximum: 12
          minimum: 1
        legs:
          enum:
          - roll
          - typical
          type: string
          default: roll
          description: In place of a `leg_count`.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    GiveFindsRequest:
      type: object
      properties:
        finds:
          type: object
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 100
          description: 'By each finding’s id: the id of its find or one of its `others`,
            or `drop`.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    GiveItemRequest:
      type: object
      properties:
        character:
          type: string
          format: uuid
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          description: Pieces or boxes. Left out, all of them.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - character
      additionalProperties: false
    GiveMoneyRequest:
      type: object
      properties:
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        to:
          type: string
          format: uuid
          nullable: true
          description: 'Null: the party purse.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - copper
      additionalProperties: false
    Gone:
      type: object
      properties:
        id:
          type: string
          format: uuid
      required:
      - id
    GoneReply:
      allOf:
      - $ref: '#/components/schemas/Gone'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Goods:
      type: object
      properties:
        item:
          type: string
        found:
          type: integer
          nullable: true
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          - null
          type: string
          nullable: true
        price:
          type: integer
      required:
      - die
      - found
      - item
      - price
    GoodsFieldsRequest:
      type: object
      properties:
        item:
          type: string
          minLength: 1
          maxLength: 100
        found:
          type: integer
          maximum: 9999
          minimum: 1
          description: How many. Left out, one.
        die:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
          description: Or what the item’s die rises to.
        price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: Of one piece, if the catalogue lacks it.
      required:
      - item
      additionalProperties: false
    GoodsRecord:
      type: object
      properties:
        item:
          type: string
          maxLength: 100
        found:
          type: integer
          maximum: 9999
          minimum: 1
          description: How many. Left out, one.
        die:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
          description: Or what the item’s die rises to.
        price:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
      required:
      - item
    GuestLinkReply:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        role:
          enum:
          - dm
          - player
          type: string
        guest:
          type: boolean
        external_id:
          type: string
          description: A chat account, for bots.
        url:
          type: string
          nullable: true
          readOnly: true
          description: 'Shown once: null in the reply to a retry.'
        event:
          $ref: '#/components/schemas/Event'
      required:
      - event
      - external_id
      - guest
      - id
      - name
      - role
      - url
    HaggleRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        character:
          type: string
          format: uuid
        skill:
          enum:
          - deception
          - intimidation
          - performance
          - persuasion
          type: string
          default: persuasion
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - character
      additionalProperties: false
    HandOutLootRequest:
      type: object
      properties:
        characters:
          type: array
          items:
            type: string
            format: uuid
          description: Who shares it. Left out, everyone present.
          maxItems: 200
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    HandOutRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        item:
          type: string
          maxLength: 100
        found:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          description: 'How many of the item: arrows, potions or kits. Null: one,
            or else the `die`.'
        die:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
          description: What the item’s die rises to.
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          description: Pieces, boxes or purchases. With none of the three, one.
        characters:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 200
        damage:
          type: integer
          maximum: 9999
          minimum: 0
        healing:
          type: integer
          maximum: 9999
          minimum: 0
        temp_hp:
          type: integer
          maximum: 9999
          minimum: 0
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
        levels:
          type: integer
          maximum: 20
          minimum: 0
          description: For the player to take.
        effect:
          type: string
          minLength: 1
          maxLength: 100
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          type: string
          description: '`effect`, if given, is its name.'
        ends:
          enum:
          - leg
          - dm
          - long_rest
          - jobs_sat_out
          type: string
          description: Of the effect.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - characters
      additionalProperties: false
    HandOverCarrierRequest:
      type: object
      properties:
        character:
          type: string
          format: uuid
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - character
      additionalProperties: false
    HarmRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        amount:
          type: integer
          maximum: 100000000
          minimum: -100000000
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
      required:
      - amount
    HealRequest:
      type: object
      properties:
        amount:
          type: integer
          maximum: 9999
          minimum: 1
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - amount
      additionalProperties: false
    Held:
      type: object
      properties:
        name:
          type: string
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          - null
          type: string
          nullable: true
        until:
          allOf:
          - $ref: '#/components/schemas/Deadline'
          nullable: true
      required:
      - condition
      - name
      - until
    HeldRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        name:
          type: string
          maxLength: 100
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          - null
          type: string
          nullable: true
        until:
          allOf:
          - $ref: '#/components/schemas/DeadlineRecord'
          nullable: true
        caster:
          type: string
          nullable: true
          maxLength: 100
      required:
      - name
    HireCarrierRequest:
      type: object
      properties:
        kind:
          type: string
          minLength: 1
          description: 'A carrier in the catalogue: `hireling`, `mule` or `cart`.'
          maxLength: 100
        name:
          type: string
          minLength: 1
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - kind
      additionalProperties: false
    HitDice:
      type: object
      properties:
        sides:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
        total:
          type: integer
          maximum: 20
          minimum: 0
        left:
          type: integer
          maximum: 20
          minimum: 0
      required:
      - left
      - sides
      - total
    HitDiceRequest:
      type: object
      properties:
        sides:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
        total:
          type: integer
          maximum: 20
          minimum: 0
        left:
          type: integer
          maximum: 20
          minimum: 0
      required:
      - left
      - sides
      - total
      additionalProperties: false
    HitPoints:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        current:
          type: integer
          maximum: 9999
          minimum: 0
        maximum:
          type: integer
          maximum: 9999
          minimum: 1
        temporary:
          type: integer
          maximum: 9999
          minimum: 0
        temporary_outlast_the_leg:
          type: boolean
        death_saves:
          $ref: '#/components/schemas/DeathTally'
      required:
      - current
      - maximum
    HitRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        round:
          type: integer
          maximum: 1000000
          minimum: 0
        turns_ended:
          type: integer
          maximum: 1000000
          minimum: 0
        amount:
          type: integer
          maximum: 100000000
          minimum: 0
        critical:
          type: boolean
        struck:
          type: boolean
        answered:
          type: boolean
        before:
          allOf:
          - $ref: '#/components/schemas/VitalsRecord'
          nullable: true
        if_passed:
          $ref: '#/components/schemas/IfPassed'
      required:
      - amount
      - answered
      - before
      - critical
      - round
      - struck
      - turns_ended
    HitRequest:
      type: object
      properties:
        target:
          type: string
          format: uuid
          description: A combatant’s id, in a fight with turns.
        extras:
          type: array
          items:
            type: string
            format: uuid
          description: Powers that add dice.
          maxItems: 5
        critical:
          enum:
          - double
          - spare
          type: string
          description: 'On a critical hit: double the dice, or spare an improvised
            weapon its roll.'
        two_handed:
          type: boolean
          default: false
        again:
          type: boolean
          default: false
          description: Another hit follows this turn, so durability waits for that
            one.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    HitTaken:
      type: object
      properties:
        event:
          type: string
          format: uuid
        amount:
          type: integer
      required:
      - amount
      - event
    Home:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        copper:
          type: integer
          description: The party purse.
        upkeep:
          type: integer
          description: For each living character, at each homecoming.
        camp_actions:
          type: array
          items:
            type: string
        flashbacks:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        stash:
          type: array
          items:
            $ref: '#/components/schemas/Item'
          readOnly: true
      required:
      - camp_actions
      - copper
      - flashbacks
      - id
      - name
      - stash
      - upkeep
    HomeRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        name:
          type: string
          maxLength: 100
        copper:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        upkeep:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        camp_actions:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
        flashbacks:
          type: array
          items:
            $ref: '#/components/schemas/FlashbackList'
        stash:
          type: array
          items:
            $ref: '#/components/schemas/CampaignItem'
    HomeReply:
      allOf:
      - $ref: '#/components/schemas/Home'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Homecoming:
      type: object
      properties:
        job:
          type: string
        outcome:
          type: string
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
      required:
      - changes
      - job
      - outcome
    HomecomingCard:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        job:
          type: string
          maxLength: 100
        outcome:
          enum:
          - completed
          - failed
          - abandoned
          type: string
        at:
          type: string
          maxLength: 100
        went:
          type: boolean
        changes:
          type: array
          items:
            $ref: '#/components/schemas/CardLine'
      required:
      - changes
      - job
      - outcome
    HouseRules:
      type: object
      properties:
        inventory:
          enum:
          - dice
          - supply
          type: string
        last_use:
          type: boolean
        restock:
          enum:
          - full
          - step
          - mixed
          type: string
        retrieval_checks:
          type: boolean
        retrieval_gain:
          enum:
          - best
          - step
          type: string
        retrieval_once_per_rest:
          type: boolean
        retrieval_points:
          type: boolean
        crafting_points:
          type: boolean
        point_gain:
          enum:
          - full
          - step
          type: string
        points_cost_gold:
          type: boolean
        point_price_percent:
          type: integer
          maximum: 1000
          minimum: 100
        debt_interest_percent:
          type: integer
          maximum: 100
          minimum: 0
        improvise_mode:
          enum:
          - open
          - declared
          type: string
        improvise_cost:
          enum:
          - check
          - point
          - both
          type: string
        capacity:
          type: boolean
        flashback:
          type: boolean
        job_cycle:
          type: boolean
        scavenging:
          type: boolean
        camp_actions:
          type: boolean
        day_per_leg:
          type: boolean
        advancement:
          enum:
          - xp
          - dm
          - linear
          - progressive
          type: string
        edition:
          enum:
          - '2014'
          - '2024'
          type: string
        hit_dice_regained:
          enum:
          - half
          - all
          type: string
        typed_rolls:
          type: boolean
        players_undo_rolls:
          type: boolean
        open_sheets:
          type: boolean
        open_table:
          type: boolean
    HouseRulesRequest:
      type: object
      properties:
        inventory:
          enum:
          - dice
          - supply
          type: string
        last_use:
          type: boolean
        restock:
          enum:
          - full
          - step
          - mixed
          type: string
        retrieval_checks:
          type: boolean
        retrieval_gain:
          enum:
          - best
          - step
          type: string
        retrieval_once_per_rest:
          type: boolean
        retrieval_points:
          type: boolean
        crafting_points:
          type: boolean
        point_gain:
          enum:
          - full
          - step
          type: string
        points_cost_gold:
          type: boolean
        point_price_percent:
          type: integer
          maximum: 1000
          minimum: 100
        debt_interest_percent:
          type: integer
          maximum: 100
          minimum: 0
        improvise_mode:
          enum:
          - open
          - declared
          type: string
        improvise_cost:
          enum:
          - check
          - point
          - both
          type: string
        capacity:
          type: boolean
        flashback:
          type: boolean
        job_cycle:
          type: boolean
        scavenging:
          type: boolean
        camp_actions:
          type: boolean
        day_per_leg:
          type: boolean
        advancement:
          enum:
          - xp
          - dm
          - linear
          - progressive
          type: string
        edition:
          enum:
          - '2014'
          - '2024'
          type: string
        hit_dice_regained:
          enum:
          - half
          - all
          type: string
        typed_rolls:
          type: boolean
        players_undo_rolls:
          type: boolean
        open_sheets:
          type: boolean
        open_table:
          type: boolean
      additionalProperties: false
    IfPassed:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        amount:
          type: integer
          maximum: 100000000
          minimum: 0
        effect:
          type: string
          maxLength: 100
      required:
      - amount
      - effect
    ImportCharacterRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: 'JSON: a Foundry dnd5e actor, a D&D Beyond character or a Legwork
            character.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - file
      additionalProperties: false
    ImportJobRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: 'JSON: a job that Legwork exported.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - file
      additionalProperties: false
    ImportedCharacterReply:
      type: object
      properties:
        id:
          type: string
          format: uuid
        owner:
          type: string
          format: uuid
          nullable: true
          description: A member's id.
        name:
          type: string
        class_name:
          type: string
        background:
          type: string
        emblem:
          enum:
          - axe
          - bow
          - eye
          - feather
          - fist
          - flame
          - hammer
          - key
          - leaf
          - moon
          - music
          - paw
          - shield
          - sun
          - sword
          - wand
          type: string
        colour:
          enum:
          - red
          - orange
          - yellow
          - green
          - teal
          - blue
          - pink
          - grey
          type: string
        classes:
          type: array
          items:
            $ref: '#/components/schemas/Class'
        classes_on_offer:
          type: array
          items:
            $ref: '#/components/schemas/Class'
          readOnly: true
          description: With no `classes`, those that `class_name` seems to mean.
        level:
          type: integer
        xp:
          type: integer
        job_credit:
          type: integer
          description: Jobs done towards the next level.
        levels_due:
          type: integer
        proficiency_bonus:
          type: integer
        scores:
          $ref: '#/components/schemas/Scores'
        skills:
          type: object
          additionalProperties:
            enum:
            - none
            - half
            - proficient
            - expert
            type: string
        saves:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
        tools:
          type: array
          items:
            type: string
        weapons:
          type: array
          items:
            type: string
        ac:
          type: integer
        ac_bonus:
          type: integer
        ac_parts:
          type: array
          items:
            $ref: '#/components/schemas/AcPart'
          readOnly: true
          description: They add up to `ac`, the base first.
        unarmoured_ac:
          type: integer
          nullable: true
        ac_formulas:
          type: array
          items:
            $ref: '#/components/schemas/AcFormula'
        bonuses:
          type: array
          items:
            $ref: '#/components/schemas/StandingBonus'
        initiative:
          type: integer
          readOnly: true
          description: The bonus.
        passive_perception:
          type: integer
          readOnly: true
        hp:
          type: integer
        hp_max:
          type: integer
        temp_hp:
          type: integer
        temp_hp_timed:
          type: boolean
        hit_die:
          type: integer
        hit_dice:
          type: array
          items:
            $ref: '#/components/schemas/HitDice'
        exhaustion:
          type: integer
        dead:
          type: boolean
        life:
          enum:
          - up
          - dying
          - stable
          - lost
          - dead
          type: string
          description: '`lost`: the DM is asked to mark the death.'
        death_saves:
          $ref: '#/components/schemas/DeathTally'
        copper:
          type: integer
        debt:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/Item'
        trackers:
          type: array
          items:
            $ref: '#/components/schemas/Tracker'
        projects:
          type: array
          items:
            $ref: '#/components/schemas/Project'
        effects:
          type: array
          items:
            $ref: '#/components/schemas/Effect'
        powers:
          type: array
          items:
            $ref: '#/components/schemas/Power'
        load:
          type: integer
        capacity:
          type: integer
        load_details:
          $ref: '#/components/schemas/Load'
        boxes:
          type: integer
        supply_score:
          type: integer
        retrieval_points:
          type: integer
          description: Left.
        crafting_points:
          type: integer
          description: Left.
        improvising_budget:
          type: integer
          nullable: true
          readOnly: true
        job:
          type: string
          format: uuid
          nullable: true
          description: Null at home.
        resting:
          type: boolean
          description: In the interlude, and able to spend Hit Dice.
        scavenging_actions:
          type: integer
          description: Left.
        forager:
          type: boolean
        eats_iron_first:
          type: boolean
        fed_today:
          type: boolean
          description: They eat nothing more when the day passes.
        days_hungry:
          type: integer
        days_on_iron:
          type: integer
        working_on:
          type: string
          format: uuid
          nullable: true
          description: The item that their next rest goes to.
        flashback:
          type: boolean
        flashback_used:
          type: boolean
        homecoming:
          allOf:
          - $ref: '#/components/schemas/Homecoming'
          nullable: true
        notes:
          type: string
        warnings:
          type: array
          items:
            type: string
          description: What was guessed or left out.
        event:
          $ref: '#/components/schemas/Event'
      required:
      - ac
      - ac_bonus
      - ac_formulas
      - ac_parts
      - background
      - bonuses
      - boxes
      - capacity
      - class_name
      - classes
      - classes_on_offer
      - colour
      - copper
      - crafting_points
      - days_hungry
      - days_on_iron
      - dead
      - death_saves
      - debt
      - eats_iron_first
      - effects
      - emblem
      - event
      - exhaustion
      - fed_today
      - flashback
      - flashback_used
      - forager
      - hit_dice
      - hit_die
      - homecoming
      - hp
      - hp_max
      - id
      - improvising_budget
      - initiative
      - items
      - job
      - job_credit
      - level
      - levels_due
      - life
      - load
      - load_details
      - name
      - notes
      - owner
      - passive_perception
      - powers
      - proficiency_bonus
      - projects
      - resting
      - retrieval_points
      - saves
      - scavenging_actions
      - scores
      - skills
      - supply_score
      - temp_hp
      - temp_hp_timed
      - tools
      - trackers
      - unarmoured_ac
      - warnings
      - weapons
      - working_on
      - xp
    ImproviseAmmunitionRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        name:
          type: string
          minLength: 1
          description: Left out, the ammunition that has run lowest.
          maxLength: 100
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          type: string
          description: Outside a fight, in place of Perception.
        tool:
          type: string
          minLength: 1
          description: Outside a fight, in place of Perception.
          maxLength: 100
        die:
          enum:
          - d4
          - d6
          - d8
          - d10
          - d12
          type: string
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    ImproviseArmourRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        name:
          type: string
          minLength: 1
          description: 'What it is: a table leg, a barrel lid.'
          maxLength: 100
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          type: string
          description: Outside a fight, in place of Perception.
        tool:
          type: string
          minLength: 1
          description: Outside a fight, in place of Perception.
          maxLength: 100
        armour:
          enum:
          - light
          - medium
          - heavy
          type: string
        ac:
          type: integer
          maximum: 30
          minimum: 0
        durability:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
          description: '`last` is good for one hit.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    ImproviseShieldRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        name:
          type: string
          minLength: 1
          description: 'What it is: a table leg, a barrel lid.'
          maxLength: 100
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          type: string
          description: Outside a fight, in place of Perception.
        tool:
          type: string
          minLength: 1
          description: Outside a fight, in place of Perception.
          maxLength: 100
        durability:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
          description: '`last` is good for one hit.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    ImproviseWeaponRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        name:
          type: string
          minLength: 1
          description: 'What it is: a table leg, a barrel lid.'
          maxLength: 100
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          type: string
          description: Outside a fight, in place of Perception.
        tool:
          type: string
          minLength: 1
          description: Outside a fight, in place of Perception.
          maxLength: 100
        damage:
          enum:
          - d4
          - d6
          - d8
          - d10
          - d12
          type: string
        durability:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
          description: '`last` is good for one hit.'
        properties:
          type: array
          items:
            enum:
            - finesse
            - light
            - reach
            - thrown
            - versatile
            - heavy
            - two_handed
            - ammunition
            - loading
            - special
            type: string
          maxItems: 50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    InterludeRequest:
      type: object
      properties:
        from_leg:
          type: integer
          maximum: 32
          minimum: 0
          description: If the job is elsewhere by now, it is refused.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Invitation:
      type: object
      properties:
        id:
          type: string
          format: uuid
        code:
          type: string
        url:
          type: string
          readOnly: true
        expires:
          type: string
          format: date-time
      required:
      - code
      - expires
      - id
      - url
    InvitationList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - count
      - next
      - previous
      - results
    InvitationReply:
      allOf:
      - $ref: '#/components/schemas/Invitation'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    InviteRequest:
      type: object
      properties:
        days:
          type: integer
          maximum: 365
          minimum: 1
          default: 7
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Item:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
          nullable: true
          description: Null in the stash.
        name:
          type: string
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          - null
          type: string
          nullable: true
          description: Null if it is counted.
        boxes:
          type: integer
          nullable: true
        quantity:
          type: integer
          nullable: true
        odds:
          $ref: '#/components/schemas/Odds'
        improvised:
          type: boolean
        equipped:
          type: boolean
        marked:
          type: boolean
          description: Used in this fight, and rolled at its end.
        can_recover:
          type: boolean
          description: A box was just lost.
        carrier:
          type: string
          format: uuid
          nullable: true
        carried:
          type: integer
          description: Boxes or pieces on the carrier; 1 for a die.
        notes:
          type: string
        traits:
          $ref: '#/components/schemas/Traits'
      required:
      - boxes
      - can_recover
      - carried
      - carrier
      - character
      - die
      - equipped
      - id
      - improvised
      - marked
      - name
      - notes
      - odds
      - quantity
      - traits
    ItemInPlay:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        marked:
          type: boolean
        recoverable:
          type: boolean
        was_rations:
          type: boolean
        tries:
          type: array
          items:
            enum:
            - turn:due
            - turn:rolled
            - round:due
            - round:rolled
            - fight:weapon
            - fight:shield
            - scene:strain
            - leg:improvising
            - leg:camp_action
            - leg:work
            - leg:site
            - leg:retrieval
            - rest:retrieval
            - day:foraging
            type: string
          maxItems: 50
        carrier:
          type: string
          nullable: true
          maxLength: 100
        carried:
          type: integer
          maximum: 9999
          minimum: 0
    ItemList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Item'
      required:
      - count
      - next
      - previous
      - results
    ItemOdds:
      type: object
      properties:
        odds:
          $ref: '#/components/schemas/Odds'
        distribution:
          type: array
          items:
            type: number
            format: double
          description: The chance of exactly 0, 1, 2… uses.
        chance_to_last:
          type: number
          format: double
          nullable: true
          description: For the rest of the job. Null at home.
        ways:
          type: array
          items:
            $ref: '#/components/schemas/Way'
        retrieval:
          allOf:
          - $ref: '#/components/schemas/Retrieval'
          nullable: true
      required:
      - chance_to_last
      - distribution
      - odds
      - retrieval
      - ways
    ItemRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        name:
          type: string
          maxLength: 100
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          - null
          type: string
          nullable: true
        boxes:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
        quantity:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
        usual:
          oneOf:
          - type: string
          - type: integer
        equipped:
          type: boolean
        improvised:
          type: boolean
        notes:
          type: string
          maxLength: 500
        ware:
          $ref: '#/components/schemas/WareRecord'
      required:
      - name
    ItemReply:
      allOf:
      - $ref: '#/components/schemas/Item'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Job:
      type: object
      description: Players' replies lack the secret fields altogether.
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        brief:
          type: string
        client:
          allOf:
          - $ref: '#/components/schemas/Name'
          nullable: true
        proximity:
          enum:
          - close
          - near
          - moderate
          - far
          - distant
          - unsure
          type: string
        leg_count:
          type: integer
        pay:
          type: integer
        unpaid:
          type: boolean
          description: It ended, and the pay was not handed over.
        haggling_dc:
          type: integer
        haggled_percent:
          type: integer
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
        seats:
          type: integer
          nullable: true
        min_level:
          type: integer
          nullable: true
        max_level:
          type: integer
          nullable: true
        dm:
          type: string
          format: uuid
          nullable: true
          description: The member who runs it.
        signed_up:
          type: array
          items:
            type: string
            format: uuid
          readOnly: true
          description: The characters who have seats.
        waiting:
          type: array
          items:
            type: string
            format: uuid
          readOnly: true
          description: Those past the seats, in order.
        phase:
          enum:
          - planned
          - offered
          - road
          - site
          - scavenging
          - ended
          type: string
        leg:
          type: integer
          description: 0 on departure; `leg_count` + 1 at the site, + 2 in scavenging.
        interlude_leg:
          type: integer
          nullable: true
          description: The latest.
        interludes:
          type: array
          items:
            type: integer
          description: Every leg that one took.
        outcome:
          enum:
          - completed
          - failed
          - abandoned
          - null
          type: string
          nullable: true
        party:
          type: array
          items:
            type: string
            format: uuid
          readOnly: true
          description: The characters on it now.
        unrested:
          type: array
          items:
            type: string
            format: uuid
          readOnly: true
          description: Hurt, and have spent no Hit Dice in the interlude.
        went:
          type: array
          items:
            $ref: '#/components/schemas/Name'
        revealed:
          type: array
          items:
            $ref: '#/components/schemas/Revealed'
        shown:
          type: array
          items:
            $ref: '#/components/schemas/Shown'
          description: Texts without their results, and pictures.
        open_checks:
          type: array
          items:
            type: string
          readOnly: true
          description: Skills and tools to scavenge with. Until then, players are
            told the usual ones.
        dm_notes:
          type: string
          description: Only in a DM's reply.
        follows:
          type: string
          format: uuid
          nullable: true
          description: Only in a DM's reply.
        terrain:
          enum:
          - forest
          - marsh
          - hills
          - desert
          - coast
          - snow
          - underground
          - city
          - null
          type: string
          nullable: true
          description: Only in a DM's reply.
        site:
          enum:
          - ruin
          - tomb
          - lair
          - stronghold
          - settlement
          - battlefield
          - temple
          - null
          type: string
          nullable: true
          description: Only in a DM's reply.
        level:
          type: integer
          nullable: true
          description: Only in a DM's reply.
        party_size:
          type: integer
          nullable: true
          description: Only in a DM's reply.
        encounters:
          type: array
          items:
            $ref: '#/components/schemas/Encounter'
          description: Only in a DM's reply.
        prizes:
          type: array
          items:
            $ref: '#/components/schemas/Prize'
          description: Only in a DM's reply.
      required:
      - brief
      - client
      - dm
      - haggled_percent
      - haggling_dc
      - id
      - interlude_leg
      - interludes
      - leg
      - leg_count
      - max_level
      - min_level
      - open_checks
      - outcome
      - party
      - pay
      - phase
      - proximity
      - revealed
      - seats
      - shown
      - signed_up
      - starts_at
      - title
      - unpaid
      - unrested
      - waiting
      - went
    JobFile:
      type: object
      description: The outermost object.
      properties:
        format:
          type: string
          maxLength: 100
        version:
          type: integer
          maximum: 1
          minimum: 1
        title:
          type: string
          maxLength: 100
        client:
          type: string
          nullable: true
          maxLength: 100
        brief:
          type: string
          maxLength: 20000
        dm_notes:
          type: string
          maxLength: 20000
        proximity:
          enum:
          - close
          - near
          - moderate
          - far
          - distant
          - unsure
          type: string
        pay:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        setting:
          $ref: '#/components/schemas/SettingRecord'
        legs:
          type: array
          items:
            $ref: '#/components/schemas/SceneRecord'
        site:
          type: array
          items:
            $ref: '#/components/schemas/SceneRecord'
        complications:
          type: array
          items:
            $ref: '#/components/schemas/SceneRecord'
        open_checks:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
        prizes:
          type: array
          items:
            $ref: '#/components/schemas/PlainPrize'
        monsters:
          type: array
          items:
            $ref: '#/components/schemas/MonsterRecord'
        pictures:
          type: array
          items:
            $ref: '#/components/schemas/PictureRecord'
      required:
      - format
      - legs
      - title
      - version
    JobList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Job'
      required:
      - count
      - next
      - previous
      - results
    JobRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        key:
          type: string
          maxLength: 100
        title:
          type: string
          maxLength: 100
        client:
          type: string
          nullable: true
          maxLength: 100
        brief:
          type: string
          maxLength: 20000
        dm_notes:
          type: string
          maxLength: 20000
        proximity:
          enum:
          - close
          - near
          - moderate
          - far
          - distant
          - unsure
          type: string
        pay:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        haggled_percent:
          type: integer
          maximum: 100
          minimum: -100
          nullable: true
        offer:
          $ref: '#/components/schemas/OfferRecord'
        follows:
          type: string
          nullable: true
          maxLength: 100
        setting:
          $ref: '#/components/schemas/SettingRecord'
        progress:
          $ref: '#/components/schemas/Progress'
        went:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        legs:
          type: array
          items:
            $ref: '#/components/schemas/EncounterRecord'
        site:
          type: array
          items:
            $ref: '#/components/schemas/EncounterRecord'
        complications:
          type: array
          items:
            $ref: '#/components/schemas/EncounterRecord'
        scavenging:
          $ref: '#/components/schemas/Scavenging'
        story:
          type: array
          items:
            $ref: '#/components/schemas/StoryRecord'
      required:
      - legs
      - title
    JobReply:
      allOf:
      - $ref: '#/components/schemas/Job'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    JoinPartyRequest:
      type: object
      properties:
        character:
          type: string
          format: uuid
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - character
      additionalProperties: false
    Kit:
      type: object
      properties:
        name:
          type: string
        blurb:
          type: string
        hit_die:
          type: integer
        gear:
          type: object
          additionalProperties:
            type: integer
        dice:
          type: object
          additionalProperties:
            enum:
            - empty
            - last
            - d4
            - d6
            - d8
            - d10
            - d12
            - d20
            type: string
        boxes:
          type: object
          additionalProperties:
            type: integer
      required:
      - blurb
      - boxes
      - dice
      - gear
      - hit_die
      - name
    KitList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Kit'
      required:
      - count
      - next
      - previous
      - results
    LastImport:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        goods:
          type: array
          items:
            type: string
            maxLength: 2000000
        trackers:
          type: array
          items:
            type: string
            maxLength: 2000000
        powers:
          type: array
          items:
            type: string
            maxLength: 2000000
        tools:
          type: array
          items:
            type: string
            maxLength: 2000000
        weapons:
          type: array
          items:
            type: string
            maxLength: 2000000
        saves:
          type: array
          items:
            type: string
            maxLength: 2000000
        skills:
          type: array
          items:
            type: string
            maxLength: 2000000
        bonuses:
          type: array
          items:
            type: string
            maxLength: 2000000
        ac_formulas:
          type: array
          items:
            type: string
            maxLength: 2000000
    LeavePartyRequest:
      type: object
      properties:
        character:
          type: string
          format: uuid
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - character
      additionalProperties: false
    LedgerLine:
      type: object
      properties:
        id:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        character:
          type: string
          format: uuid
          nullable: true
          description: 'Null: the party purse.'
        holder:
          type: string
        job:
          type: string
          format: uuid
          nullable: true
        kind:
          enum:
          - pay
          - loot
          - sale
          - restocking
          - purchase
          - wages
          - upkeep
          - interest
          - repayment
          - transfer
          - project
          - by_hand
          type: string
        memo:
          type: string
        copper:
          type: integer
          description: The change to the purse.
        debt:
          type: integer
          description: The change to the debt.
      required:
      - at
      - character
      - copper
      - debt
      - holder
      - id
      - job
      - kind
      - memo
    LedgerLineList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/LedgerLine'
      required:
      - count
      - next
      - previous
      - results
    LedgerRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        at:
          type: string
          format: date-time
        character:
          type: string
          nullable: true
          maxLength: 100
        holder:
          type: string
          maxLength: 100
        job:
          type: string
          nullable: true
          maxLength: 100
        kind:
          enum:
          - pay
          - loot
          - sale
          - restocking
          - purchase
          - wages
          - upkeep
          - interest
          - repayment
          - transfer
          - project
          - by_hand
          type: string
        memo:
          type: string
          maxLength: 2000000
        copper:
          type: integer
          maximum: 1000000000000
          minimum: -1000000000000
          format: int64
        debt:
          type: integer
          maximum: 1000000000000
          minimum: -1000000000000
          format: int64
      required:
      - at
      - holder
      - kind
    LetGuestBackInRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    LevelUpRequest:
      type: object
      properties:
        class_name:
          type: string
          minLength: 1
          description: The class that gains it, old or new. Left out, the main one.
          maxLength: 100
        hit_die:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
          description: Left out, the class’s. Alone, a size new to them begins a class
            with no slots.
        roll_hp:
          type: boolean
          default: false
        hp:
          type: integer
          maximum: 100
          minimum: 1
          description: Before the CON modifier is added.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Line:
      type: object
      properties:
        name:
          type: string
        purchases:
          type: integer
          description: Below 0 for what goes to the stash.
        becomes:
          type: string
        price:
          type: integer
        uses_gained:
          type: integer
      required:
      - becomes
      - name
      - price
      - purchases
      - uses_gained
    Load:
      type: object
      properties:
        total:
          type: integer
        capacity:
          type: integer
        boxes:
          type: integer
        gear:
          type: integer
        coin:
          type: integer
        excess:
          type: integer
        strain_dc:
          type: integer
          nullable: true
          description: Of the Strength check to move.
        loose:
          type: integer
          description: Neither worn, in hand nor in a container.
      required:
      - boxes
      - capacity
      - coin
      - excess
      - gear
      - loose
      - strain_dc
      - total
    LoadItemRequest:
      type: object
      properties:
        carrier:
          type: string
          format: uuid
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          description: Left out, all that are not loaded yet.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - carrier
      additionalProperties: false
    MarkDeadRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Member:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        role:
          enum:
          - dm
          - player
          type: string
        guest:
          type: boolean
        external_id:
          type: string
          description: A chat account, for bots.
      required:
      - external_id
      - guest
      - id
      - name
      - role
    MemberList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
      required:
      - count
      - next
      - previous
      - results
    MemberReply:
      allOf:
      - $ref: '#/components/schemas/Member'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Monster:
      type: object
      properties:
        name:
          type: string
        ac:
          type: integer
        hp:
          type: integer
        hit_dice:
          type: string
        size:
          type: string
        type:
          type: string
        speed:
          type: string
        cr:
          type: number
          format: double
          nullable: true
        xp:
          type: integer
        initiative:
          type: integer
          description: The bonus.
        passive_perception:
          type: integer
        scores:
          type: object
          additionalProperties:
            type: integer
          description: One that is left out is 10.
        saves:
          type: object
          additionalProperties:
            type: integer
          description: Those that differ from the modifier.
        resistances:
          type: array
          items:
            type: string
        immunities:
          type: array
          items:
            type: string
        vulnerabilities:
          type: array
          items:
            type: string
        condition_immunities:
          type: array
          items:
            enum:
            - blinded
            - charmed
            - deafened
            - frightened
            - grappled
            - incapacitated
            - invisible
            - paralyzed
            - petrified
            - poisoned
            - prone
            - restrained
            - stunned
            - unconscious
            type: string
        traits:
          type: array
          items:
            type: string
        multiattack:
          type: string
        legendary_uses:
          type: integer
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Deed'
        id:
          type: string
          format: uuid
        notes:
          type: string
      required:
      - ac
      - actions
      - condition_immunities
      - cr
      - hit_dice
      - hp
      - id
      - immunities
      - initiative
      - legendary_uses
      - multiattack
      - name
      - notes
      - passive_perception
      - resistances
      - saves
      - scores
      - size
      - speed
      - traits
      - type
      - vulnerabilities
      - xp
    MonsterList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Monster'
      required:
      - count
      - next
      - previous
      - results
    MonsterRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        figures:
          $ref: '#/components/schemas/FiguresRecord'
        notes:
          type: string
          maxLength: 20000
      required:
      - figures
    MonsterReply:
      allOf:
      - $ref: '#/components/schemas/Monster'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Name:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - id
      - name
    NameList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Name'
      required:
      - count
      - next
      - previous
      - results
    Named:
      type: object
      description: A character as they were called at the time.
      properties:
        character:
          type: string
          maxLength: 100
        name:
          type: string
          maxLength: 100
      required:
      - character
      - name
    NewCampaignRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        preset:
          enum:
          - generous
          - harsh
          - supply
          type: string
          default: generous
        house_rules:
          allOf:
          - $ref: '#/components/schemas/HouseRulesRequest'
          description: Changes to the preset.
      required:
      - name
      additionalProperties: false
    NewWebhookReply:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        created:
          type: string
          format: date-time
        state:
          enum:
          - active
          - retrying
          - stopped
          type: string
        stopped_because:
          type: string
          description: Blank unless it has been given up.
        secret:
          type: string
          nullable: true
          description: 'It signs each delivery. Shown once: null in the reply to a
            retry.'
        event:
          $ref: '#/components/schemas/Event'
      required:
      - created
      - event
      - id
      - secret
      - state
      - stopped_because
      - url
    NewcomerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: What the table calls you. Left out, your username.
          maxLength: 100
      additionalProperties: false
    NewcomersRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: A monster’s or, with `ac` and `hp`, any other.
          maxLength: 100
        count:
          type: integer
          maximum: 9999
          minimum: 0
          description: Left out, one.
        side:
          enum:
          - foe
          - ally
          - line
          type: string
          description: A `line` is only a place in the order.
        hidden:
          type: boolean
        disguise:
          type: string
          description: The name that players see.
          maxLength: 100
        initiative:
          type: integer
          maximum: 199
          minimum: -99
          description: Left out, it is rolled.
        ac:
          type: integer
          maximum: 60
          minimum: 0
        hp:
          type: integer
          maximum: 9999
          minimum: 1
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
        to_hit:
          type: integer
          maximum: 50
          minimum: -50
          description: 'With `damage`: a plain attack.'
        damage:
          type: string
          description: Such as `2d10+8 piercing plus 2d6 fire`.
          maxLength: 300
        notes:
          type: string
          maxLength: 20000
      required:
      - name
      additionalProperties: false
    NextPromptRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    NextTurnRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        from_round:
          type: integer
          maximum: 1000000
          minimum: 0
          description: As with `from_turn`.
        from_turn:
          type: string
          format: uuid
          nullable: true
          description: If that turn has ended already, it is refused.
        to:
          type: string
          format: uuid
          description: 'For a DM: whose turn comes next, whatever the order.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Odds:
      type: object
      properties:
        mean_uses:
          type: integer
        median_uses:
          type: integer
        nine_in_ten:
          type: integer
          description: It lasts at least this long.
        unit:
          type: string
          description: 'What one use is: a turn, scene, day, hit or use.'
      required:
      - mean_uses
      - median_uses
      - nine_in_ten
      - unit
    OfferJobRequest:
      type: object
      properties:
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: With its offset from UTC.
        seats:
          type: integer
          maximum: 50
          minimum: 1
          nullable: true
          description: 'Null: no limit.'
        min_level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        max_level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        dm:
          type: string
          format: uuid
          nullable: true
          description: 'Null: whoever departs with it.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    OfferRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        starts_at:
          type: string
          format: date-time
          nullable: true
        seats:
          type: integer
          maximum: 50
          minimum: 1
          nullable: true
        min_level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        max_level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        sign_ups:
          type: array
          items:
            type: string
            maxLength: 100
    OpenChecksRequest:
      type: object
      properties:
        open:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        close:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: Until then, one with a prize stays open.
          maxItems: 50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    OutfitRequest:
      type: object
      properties:
        amounts:
          type: object
          additionalProperties:
            type: integer
            maximum: 9999
            minimum: 0
          description: Boxes or pieces, by an item's id or a name in the catalogue.
        total:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: What the preview said. Any other total is refused.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - amounts
      additionalProperties: false
    Pacing:
      type: object
      properties:
        burnt:
          type: integer
        total:
          type: integer
        aim:
          type: number
          format: double
          description: Half the total.
        advice:
          type: string
          nullable: true
          description: Null unless under way.
        history:
          type: array
          items:
            $ref: '#/components/schemas/Burn'
        slots_left:
          type: integer
          description: Spell slots, of every level.
        slots:
          type: integer
        next_fight:
          type: string
          format: uuid
          nullable: true
          description: A scene to throttle.
        throttle:
          enum:
          - easier
          - harder
          - null
          type: string
          nullable: true
          description: Which way the advice points.
      required:
      - advice
      - aim
      - burnt
      - history
      - next_fight
      - slots
      - slots_left
      - throttle
      - total
    Party:
      type: object
      properties:
        id:
          type: string
          format: uuid
        job:
          type: string
          format: uuid
          nullable: true
          description: The job under way.
        fighting:
          type: boolean
        day:
          type: integer
          description: How many days have passed.
        country:
          enum:
          - fertile
          - sparse
          - barren
          type: string
        shop_open:
          type: boolean
          description: Whether a shop is open on the road.
        lacks_materials:
          type: boolean
      required:
      - country
      - day
      - fighting
      - id
      - job
      - lacks_materials
      - shop_open
    PartyRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        job:
          type: string
          nullable: true
          maxLength: 100
        table:
          $ref: '#/components/schemas/TableState'
        fight:
          allOf:
          - $ref: '#/components/schemas/FightRecord'
          nullable: true
      required:
      - job
    PassDayRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PastJob:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        pay:
          type: integer
        unpaid:
          type: boolean
        outcome:
          enum:
          - completed
          - failed
          - abandoned
          type: string
      required:
      - id
      - outcome
      - pay
      - title
      - unpaid
    PatchedEditCampaignRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        preset:
          enum:
          - generous
          - harsh
          - supply
          type: string
          description: Sets every house rule, before `house_rules` is applied.
        house_rules:
          allOf:
          - $ref: '#/components/schemas/HouseRulesRequest'
          description: Only those to change.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditCarrierRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        capacity:
          type: integer
          maximum: 1000
          minimum: 0
        wage:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        owed:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditCharacterRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        owner:
          type: string
          format: uuid
          nullable: true
          description: For a DM to set.
        class_name:
          type: string
          maxLength: 100
        background:
          type: string
          maxLength: 100
        emblem:
          enum:
          - axe
          - bow
          - eye
          - feather
          - fist
          - flame
          - hammer
          - key
          - leaf
          - moon
          - music
          - paw
          - shield
          - sun
          - sword
          - wand
          - null
          type: string
          nullable: true
          description: 'Null: their class’s.'
        colour:
          enum:
          - red
          - orange
          - yellow
          - green
          - teal
          - blue
          - pink
          - grey
          - null
          type: string
          nullable: true
          description: 'Null: their class’s.'
        classes:
          type: array
          items:
            $ref: '#/components/schemas/ClassRequest'
          description: They set the level, slots and features.
        level:
          type: integer
          maximum: 20
          minimum: 1
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
        scores:
          $ref: '#/components/schemas/ScoresRequest'
        skills:
          $ref: '#/components/schemas/SkillsRequest'
        saves:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          maxItems: 50
        tools:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        weapons:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: '`simple`, `martial`, or names.'
          maxItems: 50
        forager:
          type: boolean
        unarmoured_ac:
          type: integer
          maximum: 40
          minimum: 0
          nullable: true
          description: 'Null: 10 + DEX.'
        ac_bonus:
          type: integer
          maximum: 50
          minimum: -50
        ac_formulas:
          type: array
          items:
            $ref: '#/components/schemas/AcFormulaRequest'
        bonuses:
          type: array
          items:
            $ref: '#/components/schemas/StandingBonusRequest'
        hp:
          type: integer
          maximum: 9999
          minimum: 0
        hp_max:
          type: integer
          maximum: 9999
          minimum: 1
        hit_die:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
        hit_dice:
          type: array
          items:
            $ref: '#/components/schemas/HitDiceRequest'
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        notes:
          type: string
          maxLength: 20000
        notes_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        temp_hp:
          type: integer
          maximum: 9999
          minimum: 0
        temp_hp_timed:
          type: boolean
          description: They outlast the leg.
        exhaustion:
          type: integer
          maximum: 6
          minimum: 0
        death_saves:
          $ref: '#/components/schemas/DeathTallyRequest'
        debt:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        job_credit:
          type: integer
          maximum: 9999
          minimum: 0
        retrieval_spent:
          type: integer
          maximum: 50
          minimum: 0
        crafting_spent:
          type: integer
          maximum: 50
          minimum: 0
        days_hungry:
          type: integer
          maximum: 9999
          minimum: 0
        days_on_iron:
          type: integer
          maximum: 9999
          minimum: 0
        eats_iron_first:
          type: boolean
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditClientRequest:
      type: object
      properties:
        dm_notes:
          type: string
          maxLength: 20000
        dm_notes_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        name:
          type: string
          minLength: 1
          maxLength: 100
        standing:
          type: integer
          maximum: 3
          minimum: -3
        description:
          type: string
          description: One line.
          maxLength: 500
        at_home:
          type: boolean
          description: Players can find them there.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditCombatantRequest:
      type: object
      properties:
        resistances:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: Such as `slashing nonmagical`.
          maxItems: 50
        immunities:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        vulnerabilities:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        initiative:
          type: integer
          maximum: 199
          minimum: -99
        move:
          enum:
          - up
          - down
          type: string
          description: One place, taking that one’s initiative.
        skips:
          type: boolean
          description: It loses its next turn, as for surprise.
        hidden:
          type: boolean
        name:
          type: string
          description: 'As players know it. Blank: its true name.'
          maxLength: 100
        side:
          enum:
          - foe
          - ally
          type: string
        hp:
          type: integer
          maximum: 9999
          minimum: 0
        hp_max:
          type: integer
          maximum: 9999
          minimum: 1
        ac:
          type: integer
          maximum: 60
          minimum: 0
        notes:
          type: string
          maxLength: 20000
        notes_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditEncounterRequest:
      type: object
      properties:
        title:
          type: string
          description: Never revealed.
          maxLength: 100
        prompt:
          type: string
          description: The text to read aloud. In Markdown.
          maxLength: 3000
        guide:
          type: string
          description: How to run it. A reroll replaces this. In Markdown.
          maxLength: 20000
        notes:
          type: string
          description: Never revealed, and kept through a reroll. In Markdown.
          maxLength: 20000
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoesFieldsRequest'
        check:
          allOf:
          - $ref: '#/components/schemas/CheckFieldsRequest'
          nullable: true
          description: What is left out of it stays as it is.
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          nullable: true
        loot:
          type: array
          items:
            $ref: '#/components/schemas/GoodsFieldsRequest'
        result:
          type: integer
          maximum: 10
          minimum: 1
        number:
          type: integer
          maximum: 30
          minimum: 1
          description: A site scene’s place among the others.
        prompt_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        guide_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        notes_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditHomeRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: The party purse.
        upkeep:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: For each living character, at each homecoming.
        camp_actions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditItemRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
        boxes:
          type: integer
          maximum: 5
          minimum: 0
        quantity:
          type: integer
          maximum: 9999
          minimum: 0
        equipped:
          type: boolean
          description: Worn, or in hand.
        notes:
          type: string
          maxLength: 500
        traits:
          allOf:
          - $ref: '#/components/schemas/TraitsRequest'
          description: Where this one differs from the catalogue.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditJobRequest:
      type: object
      properties:
        dm_notes:
          type: string
          maxLength: 20000
        dm_notes_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        terrain:
          enum:
          - forest
          - marsh
          - hills
          - desert
          - coast
          - snow
          - underground
          - city
          - null
          type: string
          nullable: true
          description: Secret, as is `site`.
        site:
          enum:
          - ruin
          - tomb
          - lair
          - stronghold
          - settlement
          - battlefield
          - temple
          - null
          type: string
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: With its offset from UTC.
        seats:
          type: integer
          maximum: 50
          minimum: 1
          nullable: true
          description: 'Null: no limit.'
        min_level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        max_level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        dm:
          type: string
          format: uuid
          nullable: true
          description: 'Null: whoever departs with it.'
        title:
          type: string
          minLength: 1
          maxLength: 100
        brief:
          type: string
          description: What the players are told, in Markdown.
          maxLength: 20000
        client:
          type: string
          format: uuid
          nullable: true
        new_client:
          type: string
          minLength: 1
          description: 'In place of `client`: the name of one to add.'
          maxLength: 100
        proximity:
          enum:
          - close
          - near
          - moderate
          - far
          - distant
          - unsure
          type: string
        leg_count:
          type: integer
          maximum: 30
          minimum: 1
        legs:
          enum:
          - roll
          - typical
          type: string
          description: In place of a `leg_count`. A new job with neither rolls.
        pay:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        follows:
          type: string
          format: uuid
          nullable: true
          description: When that job is completed, you are reminded to offer this
            one.
        brief_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        warn:
          type: boolean
          description: Refuse, as a limit, to drop legs that are prepared.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditMemberRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        role:
          enum:
          - dm
          - player
          type: string
        external_id:
          type: string
          description: A chat account, for `Acting-Member`.
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditMonsterRequest:
      type: object
      properties:
        resistances:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: Such as `slashing nonmagical`.
          maxItems: 50
        immunities:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        vulnerabilities:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        name:
          type: string
          minLength: 1
          maxLength: 100
        ac:
          type: integer
          maximum: 60
          minimum: 0
        hp:
          type: integer
          maximum: 9999
          minimum: 1
        hit_dice:
          type: string
          maxLength: 100
        size:
          type: string
          maxLength: 100
        type:
          type: string
          maxLength: 100
        speed:
          type: string
          maxLength: 100
        cr:
          oneOf:
          - type: number
          - type: string
          nullable: true
          description: Such as `2`, `0.25` or `1/4`.
        xp:
          type: integer
          maximum: 10000000
          minimum: 0
          description: Left out, by the CR.
        initiative:
          type: integer
          maximum: 50
          minimum: -50
          description: The bonus. Left out, by Dexterity.
        passive_perception:
          type: integer
          maximum: 60
          minimum: 0
        scores:
          $ref: '#/components/schemas/ScoresRequest'
        saves:
          allOf:
          - $ref: '#/components/schemas/SavesRequest'
          description: Those that differ from the modifier.
        condition_immunities:
          type: array
          items:
            enum:
            - blinded
            - charmed
            - deafened
            - frightened
            - grappled
            - incapacitated
            - invisible
            - paralyzed
            - petrified
            - poisoned
            - prone
            - restrained
            - stunned
            - unconscious
            type: string
          maxItems: 50
        traits:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
        multiattack:
          type: string
          maxLength: 100
        legendary_uses:
          type: integer
          maximum: 20
          minimum: 0
        actions:
          type: array
          items:
            $ref: '#/components/schemas/DeedFieldsRequest'
        notes:
          type: string
          maxLength: 20000
        notes_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditPowerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        kind:
          enum:
          - attack
          - save
          - extra
          type: string
          description: Left out, `attack`, or `save` with one.
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
          description: 'Null: the one that they cast with.'
        to_hit:
          type: integer
          maximum: 50
          minimum: -50
          nullable: true
          description: 'Null: by the ability.'
        dc:
          type: integer
          maximum: 60
          minimum: 1
          nullable: true
          description: 'Null: by the ability.'
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        damage:
          type: string
          maxLength: 100
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        grows:
          type: boolean
          description: More dice at 5, 11 and 17.
        adds_modifier:
          type: boolean
          description: To the damage.
        half:
          type: boolean
          description: A successful save takes half.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditScreenRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: To tell it from the others.
          maxLength: 100
        job:
          type: string
          nullable: true
          minLength: 1
          description: 'The party to follow: its job’s id, `home`, or null for the
            first that is out. Without `open_table` there is one party, and this stays
            null.'
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedEditTrackerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        maximum:
          type: integer
          maximum: 9999
          minimum: 1
        value:
          type: integer
          maximum: 9999
          minimum: 0
        refresh:
          enum:
          - leg
          - short_rest
          - long_rest
          - dawn
          - never
          - job_sat_out
          type: string
        refresh_by:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          description: 'Null: it refreshes fully.'
        refresh_floor:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          description: It refreshes up to this.
        slot_level:
          type: integer
          maximum: 9
          minimum: 1
          nullable: true
          description: For spell slots.
        pact:
          type: boolean
          description: They are pact slots.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedSetPlaceRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        shop_open:
          type: boolean
        lacks_materials:
          type: boolean
        country:
          enum:
          - fertile
          - sparse
          - barren
          type: string
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PatchedSetUseRatesRequest:
      type: object
      properties:
        ammunition:
          type: number
          format: double
          maximum: 10
          minimum: 0
          nullable: true
        torches:
          type: number
          format: double
          maximum: 10
          minimum: 0
          nullable: true
        rations:
          type: number
          format: double
          maximum: 10
          minimum: 0
          nullable: true
        potions:
          type: number
          format: double
          maximum: 10
          minimum: 0
          nullable: true
        medicine:
          type: number
          format: double
          maximum: 10
          minimum: 0
          nullable: true
        other:
          type: number
          format: double
          maximum: 10
          minimum: 0
          nullable: true
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PayWagesRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PictureRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        key:
          type: string
          maxLength: 100
        base64:
          type: string
          format: byte
      required:
      - base64
      - key
    PlainPrize:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        check:
          type: string
          maxLength: 100
        dc:
          type: integer
          maximum: 60
          minimum: 1
        item:
          type: string
          maxLength: 100
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
        found:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        die:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          - null
          type: string
          nullable: true
        copper:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
      required:
      - check
      - dc
    PlanJobRequest:
      type: object
      properties:
        dm_notes:
          type: string
          maxLength: 20000
        dm_notes_was:
          type: string
          description: The text that you began from. If it has changed since, 409
            `conflict`.
          maxLength: 20000
        terrain:
          enum:
          - forest
          - marsh
          - hills
          - desert
          - coast
          - snow
          - underground
          - city
          - null
          type: string
          nullable: true
          description: Secret, as is `site`.
        site:
          enum:
          - ruin
          - tomb
          - lair
          - stronghold
          - settlement
          - battlefield
          - temple
          - null
          type: string
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: With its offset from UTC.
        seats:
          type: integer
          maximum: 50
          minimum: 1
          nullable: true
          description: 'Null: no limit.'
        min_level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        max_level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        dm:
          type: string
          format: uuid
          nullable: true
          description: 'Null: whoever departs with it.'
        title:
          type: string
          minLength: 1
          maxLength: 100
        brief:
          type: string
          description: What the players are told, in Markdown.
          maxLength: 20000
        client:
          type: string
          format: uuid
          nullable: true
        new_client:
          type: string
          minLength: 1
          description: 'In place of `client`: the name of one to add.'
          maxLength: 100
        proximity:
          enum:
          - close
          - near
          - moderate
          - far
          - distant
          - unsure
          type: string
        leg_count:
          type: integer
          maximum: 30
          minimum: 1
        legs:
          enum:
          - roll
          - typical
          type: string
          description: In place of a `leg_count`. A new job with neither rolls.
        pay:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        follows:
          type: string
          format: uuid
          nullable: true
          description: When that job is completed, you are reminded to offer this
            one.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - title
      additionalProperties: false
    PointsSpent:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        retrieval:
          type: integer
          maximum: 1000000
          minimum: 0
        crafting:
          type: integer
          maximum: 1000000
          minimum: 0
    Power:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
        name:
          type: string
        kind:
          enum:
          - attack
          - save
          - extra
          type: string
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        to_hit:
          type: integer
          nullable: true
          description: For an `attack`.
        dc:
          type: integer
          nullable: true
          description: For a `save`.
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        damage:
          type: string
          description: As it was given.
        formula:
          type: string
          nullable: true
          description: The damage as it is rolled now.
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        grows:
          type: boolean
        adds_modifier:
          type: boolean
        half:
          type: boolean
          description: A successful save takes half the damage.
        feature:
          type: string
          description: Blank unless it follows a class.
      required:
      - ability
      - adds_modifier
      - character
      - damage
      - damage_type
      - dc
      - feature
      - formula
      - grows
      - half
      - id
      - kind
      - name
      - saving_throw
      - to_hit
    PowerAttackRequest:
      type: object
      properties:
        target:
          type: string
          format: uuid
          description: A combatant’s id, in a fight with turns.
        extras:
          type: array
          items:
            type: string
            format: uuid
          description: Powers that add dice.
          maxItems: 5
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        ac:
          type: integer
          maximum: 60
          minimum: 1
          description: Of a target that is no combatant.
        close:
          type: boolean
          default: false
          description: 'From within 5 feet: advantage on the prone, and a hit on the
            paralyzed or unconscious is critical.'
        and_damage:
          type: boolean
          default: false
          description: Deal a hit on the `target` too. With real dice, or a critical
            hit with an improvised weapon, that is left for `hit`.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PowerHitRequest:
      type: object
      properties:
        target:
          type: string
          format: uuid
          description: A combatant’s id, in a fight with turns.
        extras:
          type: array
          items:
            type: string
            format: uuid
          description: Powers that add dice.
          maxItems: 5
        critical:
          enum:
          - double
          type: string
          description: On a critical hit.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    PowerRecord:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        kind:
          enum:
          - attack
          - save
          - extra
          type: string
          description: Left out, `attack`, or `save` with one.
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
          description: 'Null: the one that they cast with.'
        to_hit:
          type: integer
          maximum: 50
          minimum: -50
          nullable: true
          description: 'Null: by the ability.'
        dc:
          type: integer
          maximum: 60
          minimum: 1
          nullable: true
          description: 'Null: by the ability.'
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        damage:
          type: string
          maxLength: 100
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        grows:
          type: boolean
          description: More dice at 5, 11 and 17.
        adds_modifier:
          type: boolean
          description: To the damage.
        half:
          type: boolean
          description: A successful save takes half.
        feature:
          type: string
          maxLength: 100
      required:
      - name
    PowerReply:
      allOf:
      - $ref: '#/components/schemas/Power'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    PrepareFlashbackRequest:
      type: object
      properties:
        prepared:
          type: boolean
          default: true
          description: False takes it back.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Preset:
      type: object
      properties:
        name:
          type: string
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        a_purchase:
          type: string
      required:
      - a_purchase
      - house_rules
      - name
    PresetList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
      required:
      - count
      - next
      - previous
      - results
    Prize:
      type: object
      properties:
        id:
          type: string
          format: uuid
        check:
          type: string
        dc:
          type: integer
        item:
          type: string
        quantity:
          type: integer
          description: Purchases, where it has no `found` or `die`.
        found:
          type: integer
          nullable: true
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          - null
          type: string
          nullable: true
        copper:
          type: integer
      required:
      - check
      - copper
      - dc
      - die
      - found
      - id
      - item
      - quantity
    PrizeRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        check:
          type: string
          maxLength: 100
        dc:
          type: integer
          maximum: 60
          minimum: 1
        item:
          type: string
          maxLength: 100
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
        found:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        die:
          enum:
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          - null
          type: string
          nullable: true
        copper:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        key:
          type: string
          maxLength: 100
      required:
      - check
      - dc
    PrizeReply:
      allOf:
      - $ref: '#/components/schemas/Prize'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Proficiencies:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        skills:
          $ref: '#/components/schemas/Skills'
        saves:
          type: array
          items:
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            type: string
          maxItems: 50
        tools:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
        weapons:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
    Progress:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        phase:
          enum:
          - planned
          - offered
          - road
          - site
          - scavenging
          - ended
          type: string
        leg:
          type: integer
          maximum: 32
          minimum: 0
        interlude_leg:
          type: integer
          maximum: 30
          minimum: 1
          nullable: true
        earlier_interludes:
          type: array
          items:
            type: integer
            maximum: 30
            minimum: 1
          maxItems: 50
        outcome:
          enum:
          - completed
          - failed
          - abandoned
          - null
          type: string
          nullable: true
        unpaid:
          type: boolean
        ended:
          type: string
          format: date-time
          nullable: true
        hit_dice_burnt:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
        hit_dice_total:
          type: integer
          maximum: 1000000
          minimum: 0
          nullable: true
    Project:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
        name:
          type: string
        jobs:
          type: integer
          description: How many must be sat out, in all.
        jobs_done:
          type: integer
        gives:
          $ref: '#/components/schemas/Yield'
      required:
      - character
      - gives
      - id
      - jobs
      - jobs_done
      - name
    ProjectList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Project'
      required:
      - count
      - next
      - previous
      - results
    ProjectRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        name:
          type: string
          maxLength: 100
        jobs:
          type: integer
          maximum: 100
          minimum: 0
        jobs_done:
          type: integer
          maximum: 100
          minimum: 0
        item:
          type: string
          maxLength: 100
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
        copper:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        note:
          type: string
          maxLength: 500
      required:
      - name
    Prompt:
      type: object
      properties:
        id:
          type: string
          format: uuid
        table:
          enum:
          - leg
          - complication
          type: string
        result:
          type: integer
        text:
          type: string
      required:
      - id
      - result
      - table
      - text
    PromptList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Prompt'
      required:
      - count
      - next
      - previous
      - results
    PromptRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        table:
          enum:
          - leg
          - complication
          type: string
        result:
          type: integer
          maximum: 10
          minimum: 1
        text:
          type: string
          maxLength: 500
      required:
      - result
      - table
      - text
    PromptReply:
      allOf:
      - $ref: '#/components/schemas/Prompt'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Prospect:
      type: object
      properties:
        name:
          type: string
        rate:
          type: number
          format: double
          description: One character's uses a leg.
        unit:
          type: string
        mean_uses:
          type: integer
        needed:
          type: integer
        chance:
          type: number
          format: double
          nullable: true
          description: Of lasting. Null for too vast a hoard to work out.
        characters:
          type: array
          items:
            $ref: '#/components/schemas/Share'
      required:
      - chance
      - characters
      - mean_uses
      - name
      - needed
      - rate
      - unit
    ProspectList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Prospect'
      required:
      - count
      - next
      - previous
      - results
    Proximity:
      type: object
      properties:
        name:
          type: string
        formula:
          type: string
        typical:
          type: integer
      required:
      - formula
      - name
      - typical
    ProximityList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Proximity'
      required:
      - count
      - next
      - previous
      - results
    Purse:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        copper:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        debt:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
    Rates:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        ammunition:
          type: number
          format: double
          maximum: 10
          minimum: 0
        torches:
          type: number
          format: double
          maximum: 10
          minimum: 0
        rations:
          type: number
          format: double
          maximum: 10
          minimum: 0
        potions:
          type: number
          format: double
          maximum: 10
          minimum: 0
        medicine:
          type: number
          format: double
          maximum: 10
          minimum: 0
        other:
          type: number
          format: double
          maximum: 10
          minimum: 0
    Reach:
      type: object
      properties:
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
        dc:
          type: integer
        chance:
          type: number
          format: double
          description: Of this die or a better one.
        uses_gained:
          type: integer
      required:
      - chance
      - dc
      - die
      - uses_gained
    ReactRequest:
      type: object
      properties:
        reaction:
          enum:
          - halve
          - miss
          type: string
        hit:
          type: string
          format: uuid
          description: Its event’s id. Left out, the last.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - reaction
      additionalProperties: false
    Recap:
      type: object
      properties:
        markdown:
          type: string
        takings:
          allOf:
          - $ref: '#/components/schemas/Takings'
          description: In copper. Costs are below 0.
      required:
      - markdown
      - takings
    RecoverItemRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    ReimportCharacterRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: 'JSON: a Foundry dnd5e actor, a D&D Beyond character or a Legwork
            character.'
        new_items:
          type: boolean
          default: true
          description: Add what is new in the file since the last import.
        purse:
          type: boolean
          default: false
          description: Set the purse to the file's.
        preview:
          type: boolean
          default: false
          description: Change nothing, and answer 409 `preview` with the `changes`.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - file
      additionalProperties: false
    RemakeJobRequest:
      type: object
      properties:
        terrain:
          enum:
          - forest
          - marsh
          - hills
          - desert
          - coast
          - snow
          - underground
          - city
          - null
          type: string
          nullable: true
          description: Secret, as is `site`.
        site:
          enum:
          - ruin
          - tomb
          - lair
          - stronghold
          - settlement
          - battlefield
          - temple
          - null
          type: string
          nullable: true
        level:
          type: integer
          maximum: 20
          minimum: 1
          description: Left out, the table’s average.
        party_size:
          type: integer
          maximum: 8
          minimum: 1
          description: Left out, the table’s.
        proximity:
          enum:
          - close
          - near
          - moderate
          - far
          - distant
          - unsure
          type: string
        leg_count:
          type: integer
          maximum: 12
          minimum: 1
        legs:
          enum:
          - roll
          - typical
          type: string
          default: roll
          description: In place of a `leg_count`.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RememberKitRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RenewScreenCodeRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RepayDebtRequest:
      type: object
      properties:
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    ResetCatalogueRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    RestPartyRequest:
      type: object
      properties:
        length:
          enum:
          - short
          - long
          type: string
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - length
      additionalProperties: false
    RestRequest:
      type: object
      properties:
        length:
          enum:
          - short
          - long
          type: string
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - length
      additionalProperties: false
    RestockItemRequest:
      type: object
      properties:
        pay_with:
          enum:
          - gold
          - retrieval_point
          - crafting_point
          type: string
          default: gold
        count:
          type: integer
          maximum: 9999
          minimum: 1
          default: 1
          description: 'With gold: how many purchases, boxes or pieces.'
        up_to:
          type: integer
          maximum: 5
          minimum: 1
          description: 'In place of `count`: boxes to end on.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RestockKitRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Retrieval:
      type: object
      properties:
        reach:
          type: array
          items:
            $ref: '#/components/schemas/Reach'
        obstacles:
          type: array
          items:
            type: string
          description: Why the rules would refuse it now.
      required:
      - obstacles
      - reach
    RetrieveItemRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        ability:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          type: string
          default: int
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RevealEncounterRequest:
      type: object
      properties:
        text_only:
          type: boolean
          default: false
          description: Keep the result back until the job ends. It goes in `shown`.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RevealFoesRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        targets:
          type: array
          items:
            type: string
            format: uuid
          description: Combatants’ ids.
          maxItems: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Revealed:
      type: object
      properties:
        table:
          enum:
          - leg
          - complication
          type: string
        number:
          type: integer
        result:
          type: integer
          description: 1 to 10.
        name:
          type: string
        prompt:
          type: string
      required:
      - name
      - number
      - prompt
      - result
      - table
    ReviveRequest:
      type: object
      properties:
        hp:
          type: integer
          maximum: 9999
          minimum: 1
          default: 1
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Roll:
      type: object
      properties:
        sides:
          type: integer
        face:
          type: integer
        reason:
          type: string
        typed:
          type: boolean
          description: Read off a real die.
        secret:
          type: boolean
      required:
      - face
      - reason
      - secret
      - sides
      - typed
    RollEncounterRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RollForTheRestRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RollInitiativeRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RollLegsRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    RollRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        sides:
          type: integer
          maximum: 1000
          minimum: 1
        face:
          type: integer
          maximum: 1000
          minimum: 1
        reason:
          type: string
          maxLength: 2000000
        typed:
          type: boolean
        secret:
          type: boolean
      required:
      - face
      - sides
    RollRequest:
      type: object
      properties:
        secret:
          type: boolean
          default: false
          description: 'For a DM: only DMs see it.'
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        formula:
          type: string
          minLength: 1
          maxLength: 200
        character:
          type: string
          format: uuid
          description: Who is rolling.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - formula
      additionalProperties: false
    Saves:
      type: object
      properties:
        str:
          type: integer
          maximum: 50
          minimum: -50
        dex:
          type: integer
          maximum: 50
          minimum: -50
        con:
          type: integer
          maximum: 50
          minimum: -50
        int:
          type: integer
          maximum: 50
          minimum: -50
        wis:
          type: integer
          maximum: 50
          minimum: -50
        cha:
          type: integer
          maximum: 50
          minimum: -50
    SavesRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        successes:
          type: integer
          maximum: 3
          minimum: 0
        failures:
          type: integer
          maximum: 3
          minimum: 0
      required:
      - failures
      - successes
    SavesRequest:
      type: object
      properties:
        str:
          type: integer
          maximum: 50
          minimum: -50
        dex:
          type: integer
          maximum: 50
          minimum: -50
        con:
          type: integer
          maximum: 50
          minimum: -50
        int:
          type: integer
          maximum: 50
          minimum: -50
        wis:
          type: integer
          maximum: 50
          minimum: -50
        cha:
          type: integer
          maximum: 50
          minimum: -50
      additionalProperties: false
    ScavengeRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        checks:
          type: object
          additionalProperties:
            type: integer
            maximum: 9999
            minimum: 0
          description: 'How many of each skill or tool: `{"survival": 2}`.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - checks
      additionalProperties: false
    ScavengeRitualRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - name
      additionalProperties: false
    Scavenging:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        open_checks:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 50
        planned_checks:
          type: array
          items:
            type: string
            maxLength: 100
          nullable: true
          maxItems: 50
        prizes:
          type: array
          items:
            $ref: '#/components/schemas/PrizeRecord'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingRecord'
    SceneCheck:
      type: object
      properties:
        skill:
          enum:
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          - null
          type: string
          nullable: true
        saving_throw:
          enum:
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - null
          type: string
          nullable: true
        dc:
          type: integer
        one_rolls:
          type: boolean
        cost:
          type: string
        damage:
          type: string
        half:
          type: boolean
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          - null
          type: string
          nullable: true
        resource:
          type: string
        success_resource:
          type: string
      required:
      - condition
      - cost
      - damage
      - dc
      - half
      - one_rolls
      - resource
      - saving_throw
      - skill
      - success_resource
    SceneRecord:
      type: object
      description: What a DM prepared.
      properties:
        result:
          type: integer
          maximum: 10
          minimum: 1
          nullable: true
        title:
          type: string
          maxLength: 100
        prompt:
          type: string
          maxLength: 3000
        guide:
          type: string
          maxLength: 20000
        dm_notes:
          type: string
          maxLength: 20000
        foes:
          type: array
          items:
            $ref: '#/components/schemas/FoesFields'
        vigour:
          type: integer
          maximum: 400
          minimum: 20
        check:
          allOf:
          - $ref: '#/components/schemas/CheckRecord'
          nullable: true
        copper:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        loot:
          type: array
          items:
            $ref: '#/components/schemas/GoodsRecord'
        picture:
          type: string
          nullable: true
          maxLength: 100
        drawn:
          type: string
          description: Its title in the stock, if it came from there.
          maxLength: 100
    Scores:
      type: object
      properties:
        str:
          type: integer
          maximum: 30
          minimum: 1
        dex:
          type: integer
          maximum: 30
          minimum: 1
        con:
          type: integer
          maximum: 30
          minimum: 1
        int:
          type: integer
          maximum: 30
          minimum: 1
        wis:
          type: integer
          maximum: 30
          minimum: 1
        cha:
          type: integer
          maximum: 30
          minimum: 1
    ScoresRequest:
      type: object
      properties:
        str:
          type: integer
          maximum: 30
          minimum: 1
        dex:
          type: integer
          maximum: 30
          minimum: 1
        con:
          type: integer
          maximum: 30
          minimum: 1
        int:
          type: integer
          maximum: 30
          minimum: 1
        wis:
          type: integer
          maximum: 30
          minimum: 1
        cha:
          type: integer
          maximum: 30
          minimum: 1
      additionalProperties: false
    Screen:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        url:
          type: string
          readOnly: true
          description: It needs no account, so keep it private.
        job:
          type: string
          nullable: true
          readOnly: true
          description: 'The party that it follows: a job’s id, `home`, or null for
            the first out.'
        code:
          type: string
          nullable: true
          description: To type at `/tv`. Null once it has been used, or after ten
            minutes.
      required:
      - code
      - id
      - job
      - name
      - url
    ScreenList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Screen'
      required:
      - count
      - next
      - previous
      - results
    ScreenReply:
      allOf:
      - $ref: '#/components/schemas/Screen'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Seat:
      type: object
      description: With several parties out, `job` and the state of the table are
        those of the earliest.
      properties:
        id:
          type: string
          format: uuid
        job:
          type: string
          format: uuid
          nullable: true
          description: The job under way.
        fighting:
          type: boolean
        day:
          type: integer
          description: How many days have passed.
        country:
          enum:
          - fertile
          - sparse
          - barren
          type: string
        shop_open:
          type: boolean
          description: Whether a shop is open on the road.
        lacks_materials:
          type: boolean
        name:
          type: string
        house_rules:
          $ref: '#/components/schemas/HouseRules'
        use_rates:
          type: object
          additionalProperties:
            type: number
            format: double
        parties:
          type: array
          items:
            $ref: '#/components/schemas/Party'
          description: Home’s, whose `job` is null, and each one out.
        member:
          $ref: '#/components/schemas/Member'
      required:
      - country
      - day
      - fighting
      - house_rules
      - id
      - job
      - lacks_materials
      - member
      - name
      - parties
      - shop_open
      - use_rates
    SellItemRequest:
      type: object
      properties:
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          description: Left out, all of them.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    SetClientPictureRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: A JPEG, PNG or WebP. It is kept as a WebP.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - file
      additionalProperties: false
    SetPictureRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: A JPEG, PNG or WebP. It is kept as a WebP.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - file
      additionalProperties: false
    SettingRecord:
      type: object
      description: What a job's scenes and finds are drawn to fit.
      properties:
        terrain:
          enum:
          - forest
          - marsh
          - hills
          - desert
          - coast
          - snow
          - underground
          - city
          - null
          type: string
          nullable: true
        site:
          enum:
          - ruin
          - tomb
          - lair
          - stronghold
          - settlement
          - battlefield
          - temple
          - null
          type: string
          nullable: true
        level:
          type: integer
          maximum: 20
          minimum: 1
          nullable: true
        party_size:
          type: integer
          maximum: 8
          minimum: 1
          nullable: true
    Share:
      type: object
      properties:
        character:
          type: string
          format: uuid
        mean_uses:
          type: integer
        needed:
          type: integer
        chance:
          type: number
          format: double
          nullable: true
      required:
      - chance
      - character
      - mean_uses
      - needed
    SheetRecord:
      type: object
      description: What a character takes from table to table. Their level is their
        number of Hit Dice.
      properties:
        name:
          type: string
          maxLength: 100
        class_name:
          type: string
          maxLength: 100
        classes:
          type: array
          items:
            $ref: '#/components/schemas/Class'
        background:
          type: string
          maxLength: 100
        emblem:
          enum:
          - axe
          - bow
          - eye
          - feather
          - fist
          - flame
          - hammer
          - key
          - leaf
          - moon
          - music
          - paw
          - shield
          - sun
          - sword
          - wand
          - null
          type: string
          nullable: true
        colour:
          enum:
          - red
          - orange
          - yellow
          - green
          - teal
          - blue
          - pink
          - grey
          - null
          type: string
          nullable: true
        scores:
          $ref: '#/components/schemas/Scores'
        hit_points:
          $ref: '#/components/schemas/HitPoints'
        hit_dice:
          type: array
          items:
            $ref: '#/components/schemas/HitDice'
        exhaustion:
          type: integer
          maximum: 6
          minimum: 0
        dead:
          type: boolean
        proficiencies:
          $ref: '#/components/schemas/Proficiencies'
        armour_class:
          $ref: '#/components/schemas/ArmourClass'
        bonuses:
          type: array
          items:
            $ref: '#/components/schemas/StandingBonus'
        advancement:
          $ref: '#/components/schemas/Advancement'
        purse:
          $ref: '#/components/schemas/Purse'
        points_spent:
          $ref: '#/components/schemas/PointsSpent'
        food:
          $ref: '#/components/schemas/Food'
        notes:
          type: string
          maxLength: 20000
        items:
          type: array
          items:
            $ref: '#/components/schemas/ItemRecord'
        trackers:
          type: array
          items:
            $ref: '#/components/schemas/TrackerRecord'
        effects:
          type: array
          items:
            $ref: '#/components/schemas/EffectRecord'
        powers:
          type: array
          items:
            $ref: '#/components/schemas/PowerRecord'
      required:
      - hit_dice
      - hit_points
      - name
    ShowPictureRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Shown:
      type: object
      properties:
        table:
          enum:
          - leg
          - site
          - complication
          type: string
        number:
          type: integer
          description: At the site, among those that have been shown.
        prompt:
          type: string
          description: Blank if only its picture has been shown.
        picture:
          type: string
          format: uuid
          nullable: true
      required:
      - number
      - picture
      - prompt
      - table
    SignUpRequest:
      type: object
      properties:
        character:
          type: string
          format: uuid
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - character
      additionalProperties: false
    Skills:
      type: object
      properties:
        acrobatics:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        animal_handling:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        arcana:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        athletics:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        deception:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        history:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        insight:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        intimidation:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        investigation:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        medicine:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        nature:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        perception:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        performance:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        persuasion:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        religion:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        sleight_of_hand:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        stealth:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        survival:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
    SkillsRequest:
      type: object
      properties:
        acrobatics:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        animal_handling:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        arcana:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        athletics:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        deception:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        history:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        insight:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        intimidation:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        investigation:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        medicine:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        nature:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        perception:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        performance:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        persuasion:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        religion:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        sleight_of_hand:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        stealth:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
        survival:
          enum:
          - none
          - half
          - proficient
          - expert
          type: string
      additionalProperties: false
    SpendHitDiceRequest:
      type: object
      properties:
        count:
          type: integer
          maximum: 20
          minimum: 1
          default: 1
        sides:
          enum:
          - 4
          - 6
          - 8
          - 10
          - 12
          - 20
          type: integer
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    SpendMoneyRequest:
      type: object
      properties:
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        memo:
          type: string
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - copper
      additionalProperties: false
    Spent:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        action:
          type: string
          maxLength: 100
        uses:
          type: integer
          maximum: 20
          minimum: 1
      required:
      - action
      - uses
    StabiliseRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    StakesRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        damage:
          type: array
          items:
            $ref: '#/components/schemas/HarmRecord'
        half:
          type: boolean
        condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          type: string
        resource:
          type: string
          maxLength: 100
        success_condition:
          enum:
          - blinded
          - charmed
          - deafened
          - frightened
          - grappled
          - incapacitated
          - invisible
          - paralyzed
          - petrified
          - poisoned
          - prone
          - restrained
          - stunned
          - unconscious
          type: string
        success_resource:
          type: string
          maxLength: 100
        rounds:
          type: integer
          maximum: 100
          minimum: 1
        spell:
          $ref: '#/components/schemas/HeldRecord'
    StandingBonus:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        to:
          enum:
          - ac
          - ac_in_armour
          - ac_unarmoured
          - melee_attacks
          - ranged_attacks
          - saves
          - str_save
          - dex_save
          - con_save
          - int_save
          - wis_save
          - cha_save
          - checks
          - initiative
          - passive_perception
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          type: string
        amount:
          type: integer
          maximum: 50
          minimum: -50
      required:
      - amount
      - name
      - to
    StandingBonusRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        to:
          enum:
          - ac
          - ac_in_armour
          - ac_unarmoured
          - melee_attacks
          - ranged_attacks
          - saves
          - str_save
          - dex_save
          - con_save
          - int_save
          - wis_save
          - cha_save
          - checks
          - initiative
          - passive_perception
          - acrobatics
          - animal_handling
          - arcana
          - athletics
          - deception
          - history
          - insight
          - intimidation
          - investigation
          - medicine
          - nature
          - perception
          - performance
          - persuasion
          - religion
          - sleight_of_hand
          - stealth
          - survival
          type: string
        amount:
          type: integer
          maximum: 50
          minimum: -50
      required:
      - amount
      - name
      - to
      additionalProperties: false
    StartFightRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        foes:
          type: array
          items:
            $ref: '#/components/schemas/NewcomersRequest'
        roll_hp:
          type: boolean
          default: false
          description: In place of the average.
        initiative:
          type: boolean
          default: false
          description: Turns, even with no foes.
        encounter:
          type: string
          format: uuid
          description: A scene, for its foes.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    StartProjectRequest:
      type: object
      properties:
        ready:
          enum:
          - Brew a healing potion
          - Distil a venom
          - Cure a hide
          - Stock the larder
          - Find a collector
          - Work a trade
          - Chase a rumour
          type: string
          description: In place of the four fields below.
        name:
          type: string
          minLength: 1
          maxLength: 100
        cost:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        jobs:
          type: integer
          maximum: 100
          minimum: 0
          description: How many must be sat out.
        gives:
          $ref: '#/components/schemas/YieldFieldsRequest'
        things:
          type: array
          items:
            $ref: '#/components/schemas/ThingRequest'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    StashItemRequest:
      type: object
      properties:
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          description: Pieces or boxes. Left out, all of them.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    StoryLine:
      type: object
      properties:
        id:
          type: string
          format: uuid
        job:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
          nullable: true
        teller:
          type: string
          description: The character’s name, or the DM’s.
        text:
          type: string
      required:
      - character
      - id
      - job
      - teller
      - text
    StoryLineList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/StoryLine'
      required:
      - count
      - next
      - previous
      - results
    StoryLineReply:
      allOf:
      - $ref: '#/components/schemas/StoryLine'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    StoryRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        character:
          type: string
          nullable: true
          maxLength: 100
        teller:
          type: string
          maxLength: 100
        text:
          type: string
          maxLength: 500
      required:
      - teller
      - text
    StrainRequest:
      type: object
      properties:
        advantage:
          type: boolean
        disadvantage:
          type: boolean
        bonus:
          type: integer
          maximum: 50
          minimum: -50
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    Suggestion:
      type: object
      properties:
        finding:
          $ref: '#/components/schemas/Finding'
        find:
          $ref: '#/components/schemas/Find'
        others:
          type: array
          items:
            $ref: '#/components/schemas/Find'
          description: What it may be swapped for.
      required:
      - find
      - finding
      - others
    SwitchPreview:
      type: object
      properties:
        inventory:
          type: string
        rules_changed:
          type: array
          items:
            type: string
        conversions:
          type: array
          items:
            $ref: '#/components/schemas/Conversion'
        warnings:
          type: array
          items:
            type: string
        left_out:
          type: integer
          description: Characters past the first 5,000 items, who are not shown.
        undoable:
          type: boolean
          description: False where any are left out.
      required:
      - conversions
      - inventory
      - left_out
      - rules_changed
      - undoable
      - warnings
    TableRow:
      type: object
      properties:
        table:
          enum:
          - leg
          - complication
          type: string
        result:
          type: integer
        name:
          type: string
        stake:
          type: string
      required:
      - name
      - result
      - stake
      - table
    TableRowList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/TableRow'
      required:
      - count
      - next
      - previous
      - results
    TableState:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        set_out:
          type: string
          format: date-time
          nullable: true
        day:
          type: integer
          maximum: 1000000
          minimum: 0
        country:
          enum:
          - fertile
          - sparse
          - barren
          type: string
        fighting:
          type: boolean
        shop_open:
          type: boolean
        lacks_materials:
          type: boolean
    Takings:
      type: object
      properties:
        pay:
          type: integer
        loot:
          type: integer
        sale:
          type: integer
        restocking:
          type: integer
        wages:
          type: integer
        upkeep:
          type: integer
        profit:
          type: integer
      required:
      - loot
      - pay
      - profit
      - restocking
      - sale
      - upkeep
      - wages
    TestWebhookRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    ThingRequest:
      type: object
      properties:
        item:
          type: string
          format: uuid
          description: On the sheet, or in the stash.
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          default: 1
          description: Pieces or boxes. A die goes whole.
      required:
      - item
      additionalProperties: false
    ThrottleRequest:
      type: object
      properties:
        step:
          enum:
          - easier
          - harder
          type: string
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - step
      additionalProperties: false
    TotalRequest:
      type: object
      properties:
        combatant:
          type: string
          format: uuid
        initiative:
          type: integer
          maximum: 199
          minimum: -99
      required:
      - combatant
      additionalProperties: false
    Tracker:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
        name:
          type: string
        value:
          type: integer
        maximum:
          type: integer
        refresh:
          enum:
          - leg
          - short_rest
          - long_rest
          - dawn
          - never
          - job_sat_out
          type: string
        refresh_by:
          type: integer
          nullable: true
        refresh_floor:
          type: integer
          nullable: true
        slot_level:
          type: integer
          nullable: true
          description: Null unless they are spell slots.
        pact:
          type: boolean
        feature:
          type: string
          description: Such as `rage` or `slots-3`. Blank unless a class brought it.
        follows:
          type: boolean
          description: It follows the level and scores.
      required:
      - character
      - feature
      - follows
      - id
      - maximum
      - name
      - pact
      - refresh
      - refresh_by
      - refresh_floor
      - slot_level
      - value
    TrackerRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        name:
          type: string
          maxLength: 100
        value:
          type: integer
          maximum: 9999
          minimum: 0
        maximum:
          type: integer
          maximum: 9999
          minimum: 1
        refresh:
          enum:
          - leg
          - short_rest
          - long_rest
          - dawn
          - never
          - job_sat_out
          type: string
        refresh_by:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        refresh_floor:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
        slot_level:
          type: integer
          maximum: 9
          minimum: 1
          nullable: true
        pact:
          type: boolean
        feature:
          type: string
          maxLength: 100
        follows:
          type: boolean
      required:
      - maximum
      - name
      - value
    TrackerReply:
      allOf:
      - $ref: '#/components/schemas/Tracker'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Traits:
      type: object
      description: The figures of a ware. Prices are in copper, and weights in points
        of Capacity.
      properties:
        kind:
          enum:
          - resource
          - weapon
          - armour
          - shield
          - tool
          - container
          - gear
          - gem
          - carrier
          type: string
        price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: Of one piece, or of one purchase on a die.
        weight:
          type: integer
          maximum: 100
          minimum: 0
        first_free:
          type: boolean
          description: The first copy weighs nothing.
        on_die:
          type: boolean
          description: With resource dice, it is a die.
        box_price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          nullable: true
          description: 'With Supply. Null: no boxes.'
        group:
          enum:
          - ammunition
          - torches
          - rations
          - potions
          - medicine
          - other
          type: string
        precious:
          type: boolean
        recoverable:
          type: boolean
        perishable:
          type: boolean
          description: A use takes a box, unrolled.
        heals:
          type: string
          maxLength: 100
        tool:
          type: string
          description: What makes or retrieves it.
          maxLength: 100
        damage:
          type: string
          maxLength: 100
        versatile_damage:
          type: string
          maxLength: 100
        range:
          type: string
          maxLength: 100
        properties:
          type: array
          items:
            enum:
            - finesse
            - light
            - reach
            - thrown
            - versatile
            - heavy
            - two_handed
            - ammunition
            - loading
            - special
            type: string
          maxItems: 50
        martial:
          type: boolean
        ranged:
          type: boolean
        armour:
          enum:
          - light
          - medium
          - heavy
          - null
          type: string
          nullable: true
        ac:
          type: integer
          maximum: 30
          minimum: 0
        noisy:
          type: boolean
          description: Stealth has disadvantage.
        holds:
          type: integer
          maximum: 1000
          minimum: 0
          description: For a container or a carrier.
        ammunition_only:
          type: boolean
        wage:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: A carrier's, each day.
        base:
          type: string
          description: The plain kind of a magic weapon.
          maxLength: 100
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        shoots:
          type: string
          description: The name of its ammunition.
          maxLength: 100
        attack_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own, to hit.
        damage_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own.
        ac_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        unarmoured_only:
          type: boolean
          description: The AC bonus is lost with armour or a shield.
        save_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        check_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
    TraitsRequest:
      type: object
      description: The figures of a ware. Prices are in copper, and weights in points
        of Capacity.
      properties:
        kind:
          enum:
          - resource
          - weapon
          - armour
          - shield
          - tool
          - container
          - gear
          - gem
          - carrier
          type: string
        price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: Of one piece, or of one purchase on a die.
        weight:
          type: integer
          maximum: 100
          minimum: 0
        first_free:
          type: boolean
          description: The first copy weighs nothing.
        on_die:
          type: boolean
          description: With resource dice, it is a die.
        box_price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          nullable: true
          description: 'With Supply. Null: no boxes.'
        group:
          enum:
          - ammunition
          - torches
          - rations
          - potions
          - medicine
          - other
          type: string
        precious:
          type: boolean
        recoverable:
          type: boolean
        perishable:
          type: boolean
          description: A use takes a box, unrolled.
        heals:
          type: string
          maxLength: 100
        tool:
          type: string
          description: What makes or retrieves it.
          maxLength: 100
        damage:
          type: string
          maxLength: 100
        versatile_damage:
          type: string
          maxLength: 100
        range:
          type: string
          maxLength: 100
        properties:
          type: array
          items:
            enum:
            - finesse
            - light
            - reach
            - thrown
            - versatile
            - heavy
            - two_handed
            - ammunition
            - loading
            - special
            type: string
          maxItems: 50
        martial:
          type: boolean
        ranged:
          type: boolean
        armour:
          enum:
          - light
          - medium
          - heavy
          - null
          type: string
          nullable: true
        ac:
          type: integer
          maximum: 30
          minimum: 0
        noisy:
          type: boolean
          description: Stealth has disadvantage.
        holds:
          type: integer
          maximum: 1000
          minimum: 0
          description: For a container or a carrier.
        ammunition_only:
          type: boolean
        wage:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: A carrier's, each day.
        base:
          type: string
          description: The plain kind of a magic weapon.
          maxLength: 100
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        shoots:
          type: string
          description: The name of its ammunition.
          maxLength: 100
        attack_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own, to hit.
        damage_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own.
        ac_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        unarmoured_only:
          type: boolean
          description: The AC bonus is lost with armour or a shield.
        save_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        check_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
      additionalProperties: false
    TypedRollRequest:
      type: object
      properties:
        sides:
          type: integer
          maximum: 1000
          minimum: 1
        face:
          type: integer
          maximum: 10000
          minimum: -1000
      required:
      - face
      - sides
      additionalProperties: false
    UndoRequest:
      type: object
      properties:
        through:
          type: string
          format: uuid
          description: 'For a DM: undo the events in the way too. Give the id of the
            newest of them.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    UnloadItemRequest:
      type: object
      properties:
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          description: Left out, all that the carrier has.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    UseItemRequest:
      type: object
      properties:
        character:
          type: string
          format: uuid
          description: Whom it is used on.
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    UseRates:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        dice:
          $ref: '#/components/schemas/Rates'
        supply:
          $ref: '#/components/schemas/Rates'
    Uses:
      type: object
      properties:
        name:
          type: string
        die:
          enum:
          - empty
          - last
          - d4
          - d6
          - d8
          - d10
          - d12
          - d20
          type: string
        boxes:
          type: integer
          nullable: true
          description: Null for a resource die.
        last_use:
          type: boolean
        mean_uses:
          type: integer
        median_uses:
          type: integer
        nine_in_ten:
          type: integer
        variance:
          type: number
          format: double
        distribution:
          type: array
          items:
            type: number
            format: double
      required:
      - boxes
      - die
      - distribution
      - last_use
      - mean_uses
      - median_uses
      - name
      - nine_in_ten
      - variance
    UsesList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Uses'
      required:
      - count
      - next
      - previous
      - results
    VitalsRecord:
      type: object
      description: An object in a file. A key that it does not need may be left out,
        for its usual value.
      properties:
        hp:
          type: integer
          maximum: 9999
          minimum: 0
        temp_hp:
          type: integer
          maximum: 9999
          minimum: 0
        saves:
          $ref: '#/components/schemas/SavesRecord'
      required:
      - hp
      - saves
      - temp_hp
    WaitingFinds:
      type: object
      properties:
        waiting:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
      required:
      - waiting
    Ware:
      type: object
      description: The figures of a ware. Prices are in copper, and weights in points
        of Capacity.
      properties:
        kind:
          enum:
          - resource
          - weapon
          - armour
          - shield
          - tool
          - container
          - gear
          - gem
          - carrier
          type: string
        price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: Of one piece, or of one purchase on a die.
        weight:
          type: integer
          maximum: 100
          minimum: 0
        first_free:
          type: boolean
          description: The first copy weighs nothing.
        on_die:
          type: boolean
          description: With resource dice, it is a die.
        box_price:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          nullable: true
          description: 'With Supply. Null: no boxes.'
        group:
          enum:
          - ammunition
          - torches
          - rations
          - potions
          - medicine
          - other
          type: string
        precious:
          type: boolean
        recoverable:
          type: boolean
        perishable:
          type: boolean
          description: A use takes a box, unrolled.
        heals:
          type: string
          maxLength: 100
        tool:
          type: string
          description: What makes or retrieves it.
          maxLength: 100
        damage:
          type: string
          maxLength: 100
        versatile_damage:
          type: string
          maxLength: 100
        range:
          type: string
          maxLength: 100
        properties:
          type: array
          items:
            enum:
            - finesse
            - light
            - reach
            - thrown
            - versatile
            - heavy
            - two_handed
            - ammunition
            - loading
            - special
            type: string
          maxItems: 50
        martial:
          type: boolean
        ranged:
          type: boolean
        armour:
          enum:
          - light
          - medium
          - heavy
          - null
          type: string
          nullable: true
        ac:
          type: integer
          maximum: 30
          minimum: 0
        noisy:
          type: boolean
          description: Stealth has disadvantage.
        holds:
          type: integer
          maximum: 1000
          minimum: 0
          description: For a container or a carrier.
        ammunition_only:
          type: boolean
        wage:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
          description: A carrier's, each day.
        base:
          type: string
          description: The plain kind of a magic weapon.
          maxLength: 100
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        shoots:
          type: string
          description: The name of its ammunition.
          maxLength: 100
        attack_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own, to hit.
        damage_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own.
        ac_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        unarmoured_only:
          type: boolean
          description: The AC bonus is lost with armour or a shield.
        save_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        check_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        name:
          type: string
        stock:
          type: integer
          nullable: true
          description: 'How many the shop has. Null: no end of them.'
      required:
      - name
      - stock
    WareList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Ware'
      required:
      - count
      - next
      - previous
      - results
    WareRecord:
      type: object
      description: Only the figures that differ from those of plain gear are written.
      properties:
        kind:
          enum:
          - resource
          - weapon
          - armour
          - shield
          - tool
          - container
          - gear
          - gem
          - carrier
          type: string
        price:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        weight:
          type: integer
          maximum: 100
          minimum: 0
        first_free:
          type: boolean
          description: The first copy weighs nothing.
        on_die:
          type: boolean
          description: With resource dice, it is a die.
        box_price:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
          nullable: true
        group:
          enum:
          - ammunition
          - torches
          - rations
          - potions
          - medicine
          - other
          type: string
        precious:
          type: boolean
        recoverable:
          type: boolean
        perishable:
          type: boolean
          description: A use takes a box, unrolled.
        heals:
          type: string
          maxLength: 100
        tool:
          type: string
          description: What makes or retrieves it.
          maxLength: 100
        damage:
          type: string
          maxLength: 100
        versatile_damage:
          type: string
          maxLength: 100
        range:
          type: string
          maxLength: 100
        properties:
          type: array
          items:
            enum:
            - finesse
            - light
            - reach
            - thrown
            - versatile
            - heavy
            - two_handed
            - ammunition
            - loading
            - special
            type: string
          maxItems: 50
        martial:
          type: boolean
        ranged:
          type: boolean
        armour:
          enum:
          - light
          - medium
          - heavy
          - null
          type: string
          nullable: true
        ac:
          type: integer
          maximum: 30
          minimum: 0
        noisy:
          type: boolean
          description: Stealth has disadvantage.
        holds:
          type: integer
          maximum: 1000
          minimum: 0
          description: For a container or a carrier.
        ammunition_only:
          type: boolean
        wage:
          type: integer
          maximum: 1000000000000
          minimum: 0
          format: int64
        base:
          type: string
          description: The plain kind of a magic weapon.
          maxLength: 100
        damage_type:
          enum:
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
          - null
          type: string
          nullable: true
        shoots:
          type: string
          description: The name of its ammunition.
          maxLength: 100
        attack_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own, to hit.
        damage_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: A weapon’s own.
        ac_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        unarmoured_only:
          type: boolean
          description: The AC bonus is lost with armour or a shield.
        save_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        check_bonus:
          type: integer
          maximum: 50
          minimum: -50
          description: While it is worn.
        name:
          type: string
          maxLength: 100
        stock:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
      required:
      - name
    WareReply:
      allOf:
      - $ref: '#/components/schemas/Ware'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Way:
      type: object
      properties:
        pay_with:
          enum:
          - gold
          - retrieval_point
          - crafting_point
          type: string
        becomes:
          type: string
        price:
          type: integer
        uses_gained:
          type: integer
        obstacles:
          type: array
          items:
            type: string
          description: Why the rules would refuse it now.
      required:
      - becomes
      - obstacles
      - pay_with
      - price
      - uses_gained
    Webhook:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        created:
          type: string
          format: date-time
        state:
          enum:
          - active
          - retrying
          - stopped
          type: string
        stopped_because:
          type: string
          description: Blank unless it has been given up.
      required:
      - created
      - id
      - state
      - stopped_because
      - url
    WebhookList:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          nullable: true
        previous:
          type: string
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
      required:
      - count
      - next
      - previous
      - results
    WebhookReply:
      allOf:
      - $ref: '#/components/schemas/Webhook'
      - type: object
        properties:
          event:
            $ref: '#/components/schemas/Event'
        required:
        - event
    Weighing:
      type: object
      properties:
        difficulty:
          enum:
          - low
          - moderate
          - high
          - deadly
          type: string
        xp:
          type: integer
          description: Of all the foes.
        budgets:
          type: object
          additionalProperties:
            type: integer
          description: The party's.
      required:
      - budgets
      - difficulty
      - xp
    WithdrawAsksRequest:
      type: object
      properties:
        job:
          type: string
          minLength: 1
          description: 'Which party: its job’s id, or `home`. Needed only when several
            are out.'
          maxLength: 100
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    WithdrawJobRequest:
      type: object
      properties:
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      additionalProperties: false
    WorkThroughRestRequest:
      type: object
      properties:
        item:
          type: string
          format: uuid
          nullable: true
          description: 'Null: rest after all.'
        rolls:
          $ref: '#/components/schemas/Rolls'
        override:
          $ref: '#/components/schemas/Override'
      required:
      - item
      additionalProperties: false
    Yield:
      type: object
      properties:
        item:
          type: string
        quantity:
          type: integer
        copper:
          type: integer
        note:
          type: string
      required:
      - copper
      - item
      - note
      - quantity
    YieldFieldsRequest:
      type: object
      properties:
        item:
          type: string
          maxLength: 100
        quantity:
          type: integer
          maximum: 9999
          minimum: 1
          description: Pieces of it, boxes, or steps of its die.
        copper:
          oneOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
            description: Copper.
          - type: string
            description: 'As typed: `3 gp 5 sp`. A bare number is gold.'
        note:
          type: string
          description: For the sheet’s notes.
          maxLength: 500
      additionalProperties: false
    Rolls:
      type: array
      items:
        $ref: '#/components/schemas/TypedRollRequest'
      description: The faces of real dice, in order. Left out, the server rolls.
      example: []
    Override:
      type: boolean
      description: A DM's way past a limit of time, place, tries or cost.
      example: false
  securitySchemes:
    token:
      type: http
      scheme: bearer
  parameters:
    limit:
      in: query
      name: limit
      schema:
        type: integer
        maximum: 1000
        minimum: 1
        default: 100
    name:
      in: query
      name: name
      schema:
        type: string
        minLength: 1
        maxLength: 100
      description: The whole name or, if none has it, a part.
    offset:
      in: query
      name: offset
      schema:
        type: integer
        maximum: 1000000000
        minimum: 0
        default: 0
    Acting-Member:
      in: header
      name: Acting-Member
      schema:
        type: string
      description: 'With a DM''s token: the id or chat account of the member to act
        and see as.'
    campaign:
      in: path
      name: campaign
      schema:
        type: string
        format: uuid
      required: true
    Idempotency-Key:
      in: header
      name: Idempotency-Key
      schema:
        type: string
      description: Any text. The same request with the same key is applied once.
    ask:
      in: path
      name: ask
      schema:
        type: string
        format: uuid
      required: true
    carrier:
      in: path
      name: carrier
      schema:
        type: string
        format: uuid
      required: true
    character:
      in: path
      name: character
      schema:
        type: string
        format: uuid
      required: true
    kind:
      in: query
      name: kind
      schema:
        enum:
        - weapon
        - armour
        - shield
        - ammunition
        type: string
        default: weapon
        minLength: 1
    amounts:
      in: query
      name: amounts
      schema:
        type: string
        minLength: 1
        default: '{}'
        maxLength: 10000
      description: As for the action, in JSON.
    client:
      in: path
      name: client
      schema:
        type: string
        format: uuid
      required: true
    combatant:
      in: path
      name: combatant
      schema:
        type: string
        format: uuid
      required: true
    effect:
      in: path
      name: effect
      schema:
        type: string
        format: uuid
      required: true
    encounter:
      in: path
      name: encounter
      schema:
        type: string
        format: uuid
      required: true
    action:
      in: query
      name: action
      schema:
        type: string
        minLength: 1
        maxLength: 100
      description: Such as `use-item`.
    actor:
      in: query
      name: actor
      schema:
        type: string
        format: uuid
      description: A member's id.
    after:
      in: query
      name: after
      schema:
        type: string
        format: uuid
      description: Only events later than this one.
    before:
      in: query
      name: before
      schema:
        type: string
        format: uuid
      description: Only events earlier than this one.
    job:
      in: query
      name: job
      schema:
        type: string
        format: uuid
      description: A job's id.
    order:
      in: query
      name: order
      schema:
        enum:
        - oldest
        - newest
        type: string
        default: oldest
        minLength: 1
      description: Which come first.
    event:
      in: path
      name: event
      schema:
        type: string
        format: uuid
      required: true
    invitation:
      in: path
      name: invitation
      schema:
        type: string
        format: uuid
      required: true
    item:
      in: path
      name: item
      schema:
        type: string
        format: uuid
      required: true
    party:
      in: query
      name: party
      schema:
        type: string
        minLength: 1
      description: 'Before it leaves: characters’ ids, with commas.'
    member:
      in: path
      name: member
      schema:
        type: string
        format: uuid
      required: true
    creature:
      in: path
      name: creature
      schema:
        type: string
        format: uuid
      required: true
    picture:
      in: path
      name: picture
      schema:
        type: string
        format: uuid
      required: true
    power:
      in: path
      name: power
      schema:
        type: string
        format: uuid
      required: true
    prize:
      in: path
      name: prize
      schema:
        type: string
        format: uuid
      required: true
    project:
      in: path
      name: project
      schema:
        type: string
        format: uuid
      required: true
    prompt:
      in: path
      name: prompt
      schema:
        type: string
        format: uuid
      required: true
    screen:
      in: path
      name: screen
      schema:
        type: string
        format: uuid
      required: true
    storyline:
      in: path
      name: storyline
      schema:
        type: string
        format: uuid
      required: true
    preset:
      in: query
      name: preset
      schema:
        enum:
        - generous
        - harsh
        - supply
        type: string
        minLength: 1
      description: Left out, only the inventory is switched.
    tracker:
      in: path
      name: tracker
      schema:
        type: string
        format: uuid
      required: true
    receiver:
      in: path
      name: receiver
      schema:
        type: string
        format: uuid
      required: true
    code:
      in: path
      name: code
      schema:
        type: string
      required: true
    edition:
      in: query
      name: edition
      schema:
        enum:
        - '2014'
        - '2024'
        type: string
        default: '2014'
        minLength: 1
      description: 2014 is SRD 5.1; 2024 is 5.2.1.
    search:
      in: query
      name: search
      schema:
        type: string
        minLength: 1
        default: ''
        maxLength: 100
      description: 'Words of a name, type or size, and a CR: `undead 1/2`.'
  responses:
    Error:
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Error'
      description: 'Nothing has changed. 400: bad input. 401: no valid token. 403:
        not yours to do. 404: not there, or not yours to see. 409: the rules refuse,
        or a roll is needed. 413: too large. 415: the wrong content type. 429: too
        many requests. 507: the server''s disk is full.'
security:
- token: []
