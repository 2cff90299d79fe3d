package gateway

import (
	"net/http"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
)

func (r router) receiptRoutes() {
	relay(r, contracts.AccessRead, stage.GetReceipt, http.MethodGet, "/receipts/{id}", idOf)
}
