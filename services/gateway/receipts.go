package gateway

func (r router) receiptRoutes() {}
